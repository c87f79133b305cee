/* Charts of the latest results and of the win rate, one table at a time. */
#ifndef APP_SCREENS_STATISTICS_H
#define APP_SCREENS_STATISTICS_H
#include "app/app.h"

/* Opens on the table of the game in hand. */
void statistics_open(struct app *app);

#endif
