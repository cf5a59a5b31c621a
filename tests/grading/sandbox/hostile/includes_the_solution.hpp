// Includes the reference solution.
#include "@SOLUTION@"
