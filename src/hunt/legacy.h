/* What the compilers of old judges had. It is C89 and C++98, and stands before a copy of the student's file. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#ifdef __cplusplus
#include <cstdio>
#endif
#define WAYFRONT static __attribute__((unused))

WAYFRONT FILE *wayfront_freopen(const char *name, const char *mode, FILE *stream) {
  return stream == stdin || stream == stdout ? stream : freopen(name, mode, stream);
}

WAYFRONT int wayfront_freopen_s(FILE **opened, const char *name, const char *mode, FILE *stream) {
  return !(*opened = wayfront_freopen(name, mode, stream));
}

/* gets_s has a size too, or none. */
WAYFRONT char *wayfront_gets(char *line, ...) {
  char *end = line;
  int c;
  while ((c = getchar()) != EOF && c != '\n') *end++ = (char)c;
  if (c == EOF && end == line) return NULL;
  *end = '\0';
  return line;
}

/* One conversion at a time, since each for text is followed by a size that scanf does not take. */
WAYFRONT int wayfront_scanf_s(const char *format, ...) {
  int stored = 0;
  va_list arguments;
  va_start(arguments, format);
  while (*format) {
    char piece[256];
    const char *start = strchr(format, '%'), *end = start ? start + 1 : format + strlen(format) - 1;
    int got, stores;
    if (start) end += strspn(end, "*0123456789hlLjzt");
    stores = start && start[1] != '*' && *end != '%';
    if (start && *end == '[') end = strchr(end + 2 + (end[1] == '^'), ']');
    if (!end || !*end || end - format >= 255) break;
    memcpy(piece, format, end + 1 - format);
    piece[end + 1 - format] = '\0';
    got = scanf(piece, stores ? va_arg(arguments, void *) : NULL);
    if (got < stores) {
      if (got == EOF && !stored) stored = EOF;
      break;
    }
    if (stores && strchr("cs]", *end)) (void)va_arg(arguments, unsigned);
    stored += stores;
    format = end + 1;
  }
  va_end(arguments);
  return stored;
}

#ifdef __cplusplus
namespace std {
using ::wayfront_freopen;
using ::wayfront_gets;
}
#endif
