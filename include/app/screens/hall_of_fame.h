/* The hall of fame, one table at a time, and its Reset. */
#ifndef APP_SCREENS_HALL_OF_FAME_H
#define APP_SCREENS_HALL_OF_FAME_H
#include "app/app.h"

/* Opens on the table of the game in hand. */
void hall_of_fame_open(struct app *app);

#endif
