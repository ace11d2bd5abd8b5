#pragma once

#include "widgets/views/view.h"

namespace downhill {

QString titleOf(ViewId id);

/// The view gets its id as its object name.
View* makeView(ViewId id, Intents& intents);

} // namespace downhill
