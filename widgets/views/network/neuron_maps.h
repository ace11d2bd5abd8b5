#pragma once

#include "widgets/moment.h"

#include <QImage>

namespace downhill {

/// A small picture for each neuron of what it puts out over the plane of the data view: blue above 0 and
/// vermillion below, or for an output the colours of the classes. With more than two inputs a place does not
/// decide that, so only the rows are drawn, each as the neuron answers it.
class NeuronMaps {
public:
    /// Numbers say more of a lone neuron, of a few rows, and of a step being worked out.
    static bool wouldHelp(const Moment& moment);

    NeuronMaps(const Moment& moment, int side);

    QImage of(int layer, int neuron) const;

private:
    static constexpr int blank = -1;

    void showRows(const Moment& moment);

    DatasetPtr data_;
    QSize size_;
    Response response_;
    std::vector<int> columns_; ///< of the response, for each pixel
};

} // namespace downhill
