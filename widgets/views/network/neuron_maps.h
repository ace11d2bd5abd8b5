#pragma once

#include "widgets/moment.h"

#include <QImage>

namespace downhill {

/// A small picture for each neuron of what it puts out over the plane of the data view: blue above 0 and
/// vermillion below, or for an output the colours of the classes.
class NeuronMaps {
public:
    /// Numbers say more of a lone neuron, of a few rows, and of a step being worked out.
    static bool wouldHelp(const Moment& moment);

    NeuronMaps(const Moment& moment, int side);

    QImage of(int layer, int neuron) const;

private:
    Response response_;
    InputGrid grid_;
    DatasetPtr data_;
};

} // namespace downhill
