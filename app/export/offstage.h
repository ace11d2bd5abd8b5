#pragma once

class QWidget;

namespace downhill {

/// Shows a widget where nobody sees it: outside its parent's bounds or, if it has none, in no window at all.
/// It is then painted only for a picture.
void showOffstage(QWidget& widget);

/// Lest Tab lead to a control that nobody sees. It is needed again once the widget has new parts.
void keepFocusOutOf(QWidget& widget);

} // namespace downhill
