#include "cli/configure.h"

#include <string.h>

#include "base/language.h"
#include "store/config_reader.h"
#include "store/config_writer.h"
#include "store/remembered.h"

bool configure_load(struct config *config, const struct arguments *arguments, bool quiet)
{
    struct problems problems = {0};
    struct error *notice = &config->provenance.notice;
    config_apply_layers(config, arguments_get(arguments, "config"), &problems);
    if (!quiet) {
        fputs(buffer_text(&problems.text), stderr);
    }
    if (problems.errors == 0) {
        remembered_load(config);
    }
    if (notice->message[0] != '\0') {
        fprintf(stderr, "%s: %s\n", config->spec->program, notice->message);
    } else if (problems.warnings > 0) {
        /* The game's screen is about to cover stderr. */
        error_set(notice, _("The config file has an unknown key; see %s --check-config."),
                  config->spec->program);
    }
    buffer_free(&problems.text);
    return problems.errors == 0;
}

enum status configure_print(const struct invocation *invocation, struct error *error)
{
    (void)error;
    struct buffer text = {0};
    config_print(invocation->config, &text);
    fputs(buffer_text(&text), invocation->out);
    buffer_free(&text);
    return STATUS_OK;
}

enum status configure_check(const struct invocation *invocation, struct error *error)
{
    (void)error;
    const char *files = buffer_text(&invocation->config->provenance.files);
    if (*files == '\0') {
        fprintf(invocation->out, "%s\n", _("There is no config file, so the defaults apply."));
    }
    while (*files != '\0') {
        const size_t length = strcspn(files, "\n");
        fprintf(invocation->out, _("%.*s: OK\n"), (int)length, files);
        files += length + 1;
    }
    return STATUS_OK;
}
