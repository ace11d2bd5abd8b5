#include "app/cli/csv_option.h"

namespace downhill {

QCommandLineOption csvOption() {
    return {"csv",
            QCoreApplication::translate("CsvOption",
                                        "the decimal mark of a table written, if not that of the system"),
            "point|comma"};
}

CsvStyle csvStyleOf(const Arguments& arguments) {
    if (!arguments.has("csv"))
        return CsvStyle::of();
    const QString mark = arguments.text("csv").toLower();
    if (mark != "point" && mark != "comma")
        arguments.refuse("csv", Arguments::tr("one of %1").arg("point, comma"));
    return mark == "comma" ? CsvStyle{';', ','} : CsvStyle{};
}

} // namespace downhill
