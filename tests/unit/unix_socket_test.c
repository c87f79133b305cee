/* Which files a listener may replace and remove, and the default place. */
#include "sys/unix_socket.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/scratch.h"
#include "support/suite.h"
#include "sys/files.h"

static struct scratch_path folder;
static struct scratch_path path;
static struct listener listener;
static struct error error;

static void set_up(void)
{
    folder = scratch_create();
    path = scratch_join(&folder, "socket");
}

static void tear_down(void)
{
    listener_close(&listener);
    scratch_remove(&folder);
}

static void expect_refusal(bool succeeded, const char *message)
{
    ck_assert(!succeeded);
    ck_assert_msg(strstr(error.message, message) != NULL, "%s", error.message);
}

START_TEST(a_stale_socket_is_replaced_and_our_own_removed)
{
    struct listener crashed;
    int descriptor = NO_SOCKET;
    ck_assert(listener_open(&crashed, path.text, &error));
    close(crashed.descriptor);
    free(crashed.path);
    expect_refusal(socket_connect(path.text, &descriptor, &error), "nobody is hosting");
    ck_assert(listener_open(&listener, path.text, &error));
    listener_close(&listener);
    ck_assert(!file_exists(path.text));
}
END_TEST

START_TEST(a_live_socket_is_left_alone)
{
    struct listener second;
    int descriptor = NO_SOCKET;
    ck_assert(listener_open(&listener, path.text, &error));
    expect_refusal(listener_open(&second, path.text, &error), "already in use");
    ck_assert(socket_connect(path.text, &descriptor, &error));
    ck_assert_int_ne(fcntl(descriptor, F_GETFD) & FD_CLOEXEC, 0);
    ck_assert_int_ne(fcntl(descriptor, F_GETFL) & O_NONBLOCK, 0);
    socket_close(&descriptor);
}
END_TEST

START_TEST(a_file_that_is_no_socket_is_left_alone)
{
    int descriptor = NO_SOCKET;
    ck_assert(listener_open(&listener, path.text, &error));
    ck_assert_int_eq(unlink(path.text), 0);
    scratch_write(&folder, "socket", "notes");
    listener_close(&listener);
    expect_refusal(listener_open(&listener, path.text, &error), "not a socket");
    expect_refusal(socket_connect(path.text, &descriptor, &error), "not a socket");
    ck_assert(file_exists(path.text));
}
END_TEST

START_TEST(a_long_path_is_refused)
{
    struct buffer name = {0};
    buffer_printf(&name, "%s%0200d", path.text, 0);
    expect_refusal(listener_open(&listener, buffer_text(&name), &error), "at most");
    buffer_free(&name);
}
END_TEST

START_TEST(the_default_directory_must_be_private)
{
    const struct scratch_path directory = scratch_join(&folder, "game");
    const struct scratch_path link = scratch_join(&folder, "link");
    setenv("XDG_RUNTIME_DIR", folder.text, 1);
    ck_assert(socket_prepare_default("game", &error));
    ck_assert_int_eq(symlink(directory.text, link.text), 0);
    expect_refusal(socket_prepare_default("link", &error), "private");
    ck_assert_int_eq(chmod(directory.text, S_IRWXU | S_IXOTH), 0);
    expect_refusal(socket_prepare_default("game", &error), "private");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("sockets");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_stale_socket_is_replaced_and_our_own_removed);
    tcase_add_test(tests, a_live_socket_is_left_alone);
    tcase_add_test(tests, a_file_that_is_no_socket_is_left_alone);
    tcase_add_test(tests, a_long_path_is_refused);
    tcase_add_test(tests, the_default_directory_must_be_private);
    return suite_of("unix_socket", tests);
}
