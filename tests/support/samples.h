/* A benchmark's readings. A zeroed struct is empty, and its mean and median are NAN. */
#ifndef SUPPORT_SAMPLES_H
#define SUPPORT_SAMPLES_H
#include <stddef.h>

enum {
    SAMPLE_LIMIT = 256
};

struct samples {
    double values[SAMPLE_LIMIT];
    size_t count;
};

void samples_add(struct samples *samples, double value);
double samples_mean(const struct samples *samples);
/* It sorts them. */
double samples_median(struct samples *samples);

/* For more readings than a struct samples holds, or where more than the median is wanted. */
void readings_sort(double *values, size_t count);

#endif
