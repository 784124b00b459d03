/* Tells the program that it is setuid. Making a real one needs root. */

#include <sys/auxv.h>

extern unsigned long __getauxval(unsigned long key);

unsigned long getauxval(unsigned long key) { return key == AT_SECURE ? 1 : __getauxval(key); }
