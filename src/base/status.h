// How a call can fail. The causes and the limits behind them are part of the public header.
#pragma once

#include "hittest.h"

typedef HtStatus Status;
