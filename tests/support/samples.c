#include "support/samples.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

void samples_add(struct samples *samples, double value)
{
    assert(samples->count < SAMPLE_LIMIT);
    samples->values[samples->count++] = value;
}

static int compare_values(const void *left, const void *right)
{
    const double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

void readings_sort(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_values);
}

double samples_median(struct samples *samples)
{
    const size_t count = samples->count;
    readings_sort(samples->values, count);
    return count > 0 ? (samples->values[(count - 1) / 2] + samples->values[count / 2]) / 2 : NAN;
}

double samples_mean(const struct samples *samples)
{
    double sum = 0;
    for (size_t i = 0; i < samples->count; i++) {
        sum += samples->values[i];
    }
    return samples->count > 0 ? sum / (double)samples->count : NAN;
}
