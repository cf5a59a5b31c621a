// Includes a file without an end.
#include "/dev/random"
