/* Puts the messages in Maeul's JSON into words, with ICU. It is a library of its own, so that a game that has another
 * MessageFormat, or shows no sentences, need not ship ICU. Any thread may call it. */
#ifndef MAEUL_FORMAT_H
#define MAEUL_FORMAT_H

#include <maeul.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `message` is one object with "locale", "pattern" and "arguments". The words last until this thread's next call. If
 * it fails, they say why. */
MAEUL_API maeul_status maeul_format(const char* message, maeul_string* words);

#ifdef __cplusplus
}
#endif

#endif
