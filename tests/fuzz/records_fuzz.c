/* The records file. What it reads it must be able to write, and read again. */
#include "fuzz/target.h"
#include "store/record_cfg.h"
#include "sys/cfg.h"

static bool read_records(const char *bytes, size_t length, struct records *records)
{
    config_t tree;
    struct error error = {""};
    config_init(&tree);
    const bool read = cfg_parse(&tree, "fuzz", bytes, length, &error) &&
                      record_cfg_read(config_root_setting(&tree), records, &error);
    config_destroy(&tree);
    if (!read) {
        fuzz_check_refusal(&error);
    }
    return read;
}

void fuzz_one(const char *bytes, size_t length)
{
    struct records records = {0};
    struct records again = {0};
    if (read_records(bytes, length, &records)) {
        config_t tree;
        struct buffer text = {0};
        config_init(&tree);
        record_cfg_write(config_root_setting(&tree), &records);
        cfg_write(&tree, &text);
        config_destroy(&tree);
        fuzz_require(read_records(buffer_text(&text), text.length, &again) &&
                     again.count == records.count);
        buffer_free(&text);
    }
    records_free(&again);
    records_free(&records);
}
