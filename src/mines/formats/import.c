#include "mines/formats/import.h"

#include "base/language.h"
#include "base/lines.h"
#include "base/memory.h"
#include "mines/formats/avf.h"
#include "mines/formats/evf.h"
#include "mines/formats/rawvf.h"
#include "mines/formats/rmv.h"

enum {
    MVF_SIGNATURE = 0x114D /* the oldest versions have none */
};

struct format {
    const char *name;
    bool binary; /* so that text is not taken for it by chance */
    bool (*matches)(struct bytes file);
    bool (*read)(struct bytes file, struct mouse_log *mouse_log, struct error *error);
};

static bool mvf_matches(struct bytes file)
{
    return bytes_u16(&file) == MVF_SIGNATURE;
}

static bool mvf_refuse(struct bytes file, struct mouse_log *mouse_log, struct error *error)
{
    (void)file;
    (void)mouse_log;
    return error_set(error,
                     _("replays of Minesweeper Clone are not supported; convert it to RAWVF"));
}

/* The surest signs come first: AVF and EVF have no signature. */
static const struct format formats[] = {
    {"RMV", true, rmv_matches, rmv_read},   {"RAWVF", false, rawvf_matches, rawvf_read},
    {"MVF", true, mvf_matches, mvf_refuse}, {"AVF", true, avf_matches, avf_read},
    {"EVF", true, evf_matches, evf_read},
};

static const struct format *format_of(struct bytes file)
{
    const bool is_text = lines_are_text(file.next, file.left);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (!(is_text && formats[i].binary) && formats[i].matches(file)) {
            return &formats[i];
        }
    }
    return NULL;
}

bool import_is_replay(const char *data, size_t length)
{
    return format_of(bytes_start(data, length)) != NULL;
}

bool import_replay(const char *data, size_t length, struct log *log, struct error *error)
{
    *log = (struct log){0};
    if (length == 0) {
        return error_set(error, _("the file is empty"));
    }
    if (length > FOREIGN_SIZE_LIMIT) {
        return error_set(error, _("another program's replay has at most %d bytes"),
                         FOREIGN_SIZE_LIMIT);
    }
    const struct bytes file = bytes_start(data, length);
    const struct format *format = format_of(file);
    if (format == NULL) {
        return error_set(error, _("unknown format: cmines reads its own replays, RAWVF, AVF, RMV "
                                  "and EVF, but not MVF or MVR"));
    }
    struct mouse_log mouse_log = {.cell_pixels = MOUSE_LOG_CELL_PIXELS};
    const bool read = format->read(file, &mouse_log, error);
    if (read) {
        *log = mouse_log_finish(&mouse_log);
    }
    mouse_log_free(&mouse_log);
    return read || error_prefix(error, "%s", format->name);
}
