/* With this and stdint.h, bindgen needs no system or compiler header. */
#pragma once

typedef __SIZE_TYPE__ size_t;
