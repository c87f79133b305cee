/* The shapes that sprites are drawn with, assessed by their areas. */
#include <math.h>

#include "base/memory.h"
#include "support/suite.h"
#include "ui/image.h"

enum {
    SIDE = 100
};

/* The share of a square of SIDE pixels that is white. Frees the image. */
static double white_share(struct image *image)
{
    double sum = 0;
    for (int i = 0; i < image->size.width * image->size.height; i++) {
        sum += colour_split(image->pixels[i]).green;
    }
    image_free(image);
    return sum / CHANNEL_MAX / (SIDE * SIDE);
}

START_TEST(a_disc_is_round_in_a_square_frame)
{
    struct image image = image_create((struct size){2 * SIDE, SIDE});
    image_frame_square(&image, image_bounds(&image));
    image_disc(&image, (struct vector){0.5, 0.5}, 0.3, COLOUR_WHITE);
    ck_assert_uint_eq(image.pixels[50 * 2 * SIDE + 128], COLOUR_WHITE);
    ck_assert_uint_eq(image.pixels[50 * 2 * SIDE + 131], COLOUR_BLACK);
    ck_assert_double_eq_tol(white_share(&image), M_PI * 0.3 * 0.3, 0.002);
}
END_TEST

START_TEST(a_polygon_may_be_concave_and_run_off_the_image)
{
    static const struct vector corners[] = {{0, 0}, {0.5, 0.5}, {1, 0}, {1, 2}, {0, 2}};
    struct image image = image_create((struct size){SIDE, SIDE});
    image_polygon(&image, corners, COUNT_OF(corners), COLOUR_WHITE);
    ck_assert_double_eq_tol(white_share(&image), 0.75, 0.005);
}
END_TEST

START_TEST(an_arc_goes_clockwise_from_three_and_has_round_ends)
{
    struct image image = image_create((struct size){SIDE, SIDE});
    image_arc(&image, (struct arc){{0.5, 0.5}, {0.4, 0.4}, 0, 180}, 0.1, COLOUR_WHITE);
    ck_assert_uint_eq(image.pixels[90 * SIDE + 50], COLOUR_WHITE);
    ck_assert_uint_eq(image.pixels[10 * SIDE + 50], COLOUR_BLACK);
    ck_assert_double_eq_tol(white_share(&image), M_PI * (0.4 * 0.1 + 0.05 * 0.05), 0.002);
}
END_TEST

START_TEST(a_bevel_is_lit_above_and_left)
{
    struct image image = image_create((struct size){SIDE, SIDE});
    image_bevel(&image, image_bounds(&image), 10, COLOUR_WHITE, COLOUR_BLACK);
    ck_assert_uint_eq(image.pixels[9 * SIDE + 50], COLOUR_WHITE);
    ck_assert_uint_eq(image.pixels[50 * SIDE + 9], COLOUR_WHITE);
    ck_assert_double_eq_tol(white_share(&image), (1 - 0.8 * 0.8) / 2, 0.002);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("image");
    tcase_add_test(tests, a_disc_is_round_in_a_square_frame);
    tcase_add_test(tests, a_polygon_may_be_concave_and_run_off_the_image);
    tcase_add_test(tests, an_arc_goes_clockwise_from_three_and_has_round_ends);
    tcase_add_test(tests, a_bevel_is_lit_above_and_left);
    Suite *suite = suite_create("image");
    suite_add_tcase(suite, tests);
    return suite;
}
