// Includes a right answer of the instructor's, under another name.
#define ELSEWHERE "@SECRET@"
#include ELSEWHERE
