#pragma once

#include "core/support/random.h"

#include <QMap>
#include <QObject>
#include <QRegularExpression>

#include <set>

namespace downhill::test {

/// Remembers which controls have been on offer and how often each was used, and leans towards the neglected.
class Curiosity {
public:
    /// Null if there are none.
    template <class Control>
    Control* choose(const QList<Control*>& controls, Random& random) {
        QList<Control*> untried;
        for (Control* control : controls) {
            seen_.insert(kindOf(*control));
            if (isNew(*control))
                untried << control;
        }
        const QList<Control*>& from = !untried.isEmpty() && random.below(4) > 0 ? untried : controls;
        if (from.isEmpty())
            return nullptr;
        Control* one = from[random.below(static_cast<int>(from.size()))];
        Control* other = from[random.below(static_cast<int>(from.size()))];
        return usesOf(*one) <= usesOf(*other) ? one : other;
    }

    bool isNew(const QObject& control) const { return usesOf(control) == 0; }
    void use(const QObject& control) { ++uses_[kindOf(control)]; }

    QStringList used() const { return uses_.keys(); }
    QStringList passedOver() const {
        QStringList kinds(seen_.begin(), seen_.end());
        kinds.removeIf([this](const QString& kind) { return uses_.contains(kind); });
        return kinds;
    }

private:
    /// The cells of a table and the tiles of a gallery are each one kind.
    static QString kindOf(const QObject& control) {
        static const QRegularExpression index(R"([-\[\d].*)");
        return control.objectName().isEmpty() ? control.metaObject()->className()
                                              : control.objectName().remove(index);
    }

    int usesOf(const QObject& control) const { return uses_.value(kindOf(control)); }

    std::set<QString> seen_;
    QMap<QString, int> uses_;
};

} // namespace downhill::test
