/* Whatever --board and --analyze take: game IDs, masked or plain, MBF, hex and replays. */
#include "fuzz/target.h"
#include "mines/cli/source.h"

void fuzz_one(const char *bytes, size_t length)
{
    struct mines_source source;
    struct error error = {""};
    if (mines_source_parse(&source, bytes, length, &error)) {
        mines_source_free(&source);
    } else {
        fuzz_check_refusal(&error);
    }
}
