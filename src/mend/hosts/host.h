/* Stands before a batch in C or C++. SAINTLY_EDITS is "MILLISECONDS EDIT". */
#include <stdlib.h>
static long saintly_edit;
/* Before any table is filled. */
__attribute__((constructor(101))) static void saintly_choose(void) {
  char* rest;
  strtol(getenv("SAINTLY_EDITS"), &rest, 10);
  saintly_edit = strtol(rest, 0, 10);
}
#line 1 "saintly-batch"
