/* The records file. What it reads it must be able to write, and read again. */
#include "fuzz/target.h"
#include "store/record_tree.h"
#include "sys/tree.h"

static bool read_records(const char *bytes, size_t length, struct records *records)
{
    config_t tree;
    struct error error = {""};
    config_init(&tree);
    const bool read = tree_parse(&tree, "fuzz", bytes, length, &error) &&
                      record_tree_read(config_root_setting(&tree), records, &error);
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
        record_tree_write(config_root_setting(&tree), &records);
        tree_write(&tree, &text);
        config_destroy(&tree);
        fuzz_require(read_records(buffer_text(&text), text.length, &again) &&
                     again.count == records.count);
        buffer_free(&text);
    }
    records_free(&again);
    records_free(&records);
}
