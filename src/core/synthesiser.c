#include "core/synthesiser.h"

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"

enum {
    SAMPLE_RATE = 22050,
    SAMPLE_BYTES = 2,
    NOTE_LIMIT = 4,
    ATTACK = 3,   /* ms; a note that starts at full strength clicks */
    SILENCE = 40, /* ms at the end, which some players cut off */
    NOISE_LEVELS = 1000
};

enum {
    WAV_HEADER_REST = 36, /* bytes of header after the field with the file's size */
    WAV_FORMAT_SIZE = 16,
    WAV_PCM = 1,
    WAV_MONO = 1
};

/* In hertz. */
enum pitch {
    PITCH_A1 = 55,
    PITCH_C4 = 262,
    PITCH_E_FLAT4 = 311,
    PITCH_G4 = 392,
    PITCH_C5 = 523,
    PITCH_E5 = 659,
    PITCH_G5 = 784,
    PITCH_A5 = 880,
    PITCH_B5 = 988,
    PITCH_C6 = 1047,
    PITCH_E6 = 1319
};

enum timbre {
    TIMBRE_CHIME,
    TIMBRE_NOISE /* its pitch is how often it takes a new random level */
};

struct note {
    int start; /* ms */
    int length;
    enum pitch pitch;
    int volume; /* percent */
    enum timbre timbre;
};

struct tune {
    enum effect effect;
    struct note notes[NOTE_LIMIT];
};

/* The most important comes first. */
static const struct tune tunes[] = {
    {EFFECT_EXPLOSION,
     {{0, 250, PITCH_E6, 25, TIMBRE_NOISE},
      {0, 750, PITCH_C4, 45, TIMBRE_NOISE},
      {0, 500, PITCH_A1, 25, TIMBRE_CHIME}}},
    {EFFECT_WIN,
     {{0, 220, PITCH_C5, 40, TIMBRE_CHIME},
      {110, 220, PITCH_E5, 40, TIMBRE_CHIME},
      {220, 220, PITCH_G5, 40, TIMBRE_CHIME},
      {330, 550, PITCH_C6, 45, TIMBRE_CHIME}}},
    {EFFECT_LOSS,
     {{0, 280, PITCH_G4, 45, TIMBRE_CHIME},
      {180, 280, PITCH_E_FLAT4, 45, TIMBRE_CHIME},
      {360, 480, PITCH_C4, 50, TIMBRE_CHIME}}},
    {EFFECT_FEAT,
     {{0, 120, PITCH_E5, 35, TIMBRE_CHIME},
      {60, 120, PITCH_B5, 35, TIMBRE_CHIME},
      {120, 300, PITCH_E6, 35, TIMBRE_CHIME}}},
    {EFFECT_CLEAR, {{0, 120, PITCH_C5, 35, TIMBRE_CHIME}, {70, 180, PITCH_G5, 35, TIMBRE_CHIME}}},
    {EFFECT_PLACE, {{0, 80, PITCH_C4, 40, TIMBRE_CHIME}}},
    {EFFECT_STEP, {{0, 40, PITCH_A5, 20, TIMBRE_CHIME}}},
};

static const struct tune *tune_of(unsigned effects)
{
    size_t index = 0;
    while ((tunes[index].effect & effects) == 0) {
        index++;
        assert(index < COUNT_OF(tunes));
    }
    return &tunes[index];
}

enum effect synthesiser_choose(unsigned effects)
{
    return tune_of(effects)->effect;
}

/* Two parabolas, which sound like a sine with a trace of overtones. */
static double chime(double cycles)
{
    const double position = 2 * (cycles - floor(cycles)) - 1;
    return 4 * position * (1 - fabs(position));
}

static double random_level(double cycle)
{
    struct random random = random_seeded((uint64_t)cycle, 0);
    return (double)random_below(&random, 2 * NOISE_LEVELS + 1) / NOISE_LEVELS - 1;
}

/* Glides from one random level to the next, which rumbles where jumps would hiss. */
static double noise(double cycles)
{
    const double cycle = floor(cycles);
    const double from = random_level(cycle);
    return from + (random_level(cycle + 1) - from) * (cycles - cycle);
}

/* From -1 to 1, at `time` ms into the tune. */
static double note_level(const struct note *note, double time)
{
    const double age = time - note->start;
    if (age < 0 || age >= note->length) {
        return 0;
    }
    const double left = 1 - age / note->length;
    const double envelope = fmin(age / ATTACK, 1) * left * left;
    const double cycles = age * note->pitch / MILLIS_PER_SECOND;
    const double wave = note->timbre == TIMBRE_NOISE ? noise(cycles) : chime(cycles);
    return wave * envelope * note->volume / PERCENT;
}

static int sample_count(const struct tune *tune)
{
    int end = 0;
    for (int i = 0; i < NOTE_LIMIT; i++) {
        end = max_int(end, tune->notes[i].start + tune->notes[i].length);
    }
    return (end + SILENCE) * SAMPLE_RATE / MILLIS_PER_SECOND;
}

static int16_t sample_at(const struct tune *tune, int index)
{
    const double time = (double)index * MILLIS_PER_SECOND / SAMPLE_RATE;
    double level = 0;
    for (int i = 0; i < NOTE_LIMIT; i++) {
        level += note_level(&tune->notes[i], time);
    }
    return (int16_t)lround(level * INT16_MAX);
}

/* WAV numbers are little-endian. */
static void add_short(struct buffer *wav, uint16_t value)
{
    buffer_add_char(wav, (char)(value & UCHAR_MAX));
    buffer_add_char(wav, (char)(value >> CHAR_BIT));
}

static void add_long(struct buffer *wav, uint32_t value)
{
    add_short(wav, (uint16_t)value);
    add_short(wav, (uint16_t)(value >> (2 * CHAR_BIT)));
}

static void add_header(struct buffer *wav, uint32_t data_size)
{
    buffer_add(wav, "RIFF");
    add_long(wav, WAV_HEADER_REST + data_size);
    buffer_add(wav, "WAVEfmt ");
    add_long(wav, WAV_FORMAT_SIZE);
    add_short(wav, WAV_PCM);
    add_short(wav, WAV_MONO);
    add_long(wav, SAMPLE_RATE);
    add_long(wav, SAMPLE_RATE * SAMPLE_BYTES);
    add_short(wav, SAMPLE_BYTES);
    add_short(wav, SAMPLE_BYTES * CHAR_BIT);
    buffer_add(wav, "data");
    add_long(wav, data_size);
}

void synthesiser_write(enum effect effect, struct buffer *wav)
{
    const struct tune *tune = tune_of(effect);
    const int count = sample_count(tune);
    add_header(wav, (uint32_t)count * SAMPLE_BYTES);
    for (int i = 0; i < count; i++) {
        add_short(wav, (uint16_t)sample_at(tune, i));
    }
}
