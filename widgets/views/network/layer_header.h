#pragma once

#include "widgets/intents.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace downhill {

/// Stands over a layer of the diagram and changes it in place: its activation, its neurons, and whether it is
/// there.
class LayerHeader : public QWidget {
    Q_OBJECT

public:
    LayerHeader(int layer, Intents& intents, QWidget* parent);

    /// Shows as much as fits in `room` pixels.
    void showLayer(const Network& network, double room);

private:
    QAction* addEdit(const QString& id, const QString& text,
                     const std::function<void(std::vector<Layer>&)>& change);

    int layer_;
    Intents& intents_;
    QMenu* menu_;
    QToolButton* title_;
    QList<QAction*> activations_;
    QAction* more_;
    QAction* fewer_;
    QAction* insert_;
    QAction* remove_;
    QList<QToolButton*> counters_;
};

/// Adds a hidden layer before `layer`, of the same kind as its neighbours.
void insertLayer(std::vector<Layer>& layers, int layer);

/// The most that the diagram builds; a scene file may have more.
constexpr int mostLayersByHand = 9;
constexpr int mostNeuronsByHand = 64;

} // namespace downhill
