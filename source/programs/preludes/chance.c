/* Linked into a C or C++ program, so that the number of a run decides its chance and its clock. See chance.ts. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

/* A student's own function or variable of the same name wins. */
#define WEAK __attribute__((weak))
#define SECOND 1000000000LL

static long long seed, start, elapsed, reads, patience;
static unsigned short device[3];

__attribute__((constructor(101))) static void begin(void) {
  const char *chance = getenv("MILEPOST_CHANCE");
  if (chance) sscanf(chance, "%lld %lld %lld", &seed, &start, &patience);
  srand(seed);
  srandom(seed);
  srand48(seed);
  device[1] = seed;
  device[2] = seed >> 16;
  /* As on a terminal, so that a crash loses no line. */
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

static long long now(void) {
  elapsed += ++reads > patience ? SECOND / 100 : 1000;
  return start * SECOND + seed % (SECOND / 2) + elapsed;
}

WEAK time_t time(time_t *out) {
  const time_t seconds = now() / SECOND;
  if (out) *out = seconds;
  return seconds;
}

WEAK clock_t clock(void) { return (now() - start * SECOND) / (SECOND / CLOCKS_PER_SEC); }

WEAK int clock_gettime(clockid_t which, struct timespec *out) {
  const long long at = now();
  out->tv_sec = at / SECOND;
  out->tv_nsec = at % SECOND;
  return 0;
}

/* Systems disagree on its second parameter, so it is declared under another name. */
#ifdef __linux__
WEAK int time_of_day(struct timeval *out, void *zone) __asm__("gettimeofday");
int time_of_day(struct timeval *out, void *zone) {
  const long long at = now();
  out->tv_sec = at / SECOND;
  out->tv_usec = at % SECOND / 1000;
  return 0;
}
#endif

/* What libstdc++'s std::random_device calls. */
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void *self) { return jrand48(device); }

WEAK pid_t getpid(void) { return 2 + seed % 4000000; }
WEAK unsigned sleep(unsigned seconds) { return 0; }
WEAK int usleep(useconds_t microseconds) { return 0; }
WEAK int nanosleep(const struct timespec *wanted, struct timespec *left) { return 0; }
/* For "pause", "cls" and "color", of which the shell would complain in the middle of the output. */
WEAK int system(const char *command) { return 0; }
