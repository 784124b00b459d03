/* Included by cl_acme.h from beside it. */
typedef struct _acme_shaft *acme_shaft;
#define ACME_FROM_NEIGHBOUR 3
