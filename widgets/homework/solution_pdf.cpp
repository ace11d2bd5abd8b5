#include "widgets/homework/solution_pdf.h"

#include "widgets/homework/solution_setter.h"
#include "widgets/practice/paper.h"
#include "widgets/practice/sheet_diagram.h"

namespace downhill {
namespace {

void writeStrips(Paper& paper, const Strips& strips) {
    std::vector<Paper::Band> bands;
    bands.reserve(strips.size());
    for (const Strip& strip : strips)
        bands.push_back({strip.above, strip.height,
                         [&](const QRectF& place) { paper.write(place, strip.passage); },
                         strip.staysWithNext});
    paper.print(bands);
}

} // namespace

QByteArray solutionPdf(const Scene& scene, int steps, const ShareDone& report) {
    WorkedSolution solution(scene, [&report](double) { report(0); });
    Paper paper(scene.title);
    SolutionSetter setter({paper.width(), 14, Paper::grey, true});
    paper.beginPart("Downhill");
    writeStrips(paper, setter.title(scene.title));
    if (const Problem& problem = scene.plan.problem;
        problem.hasNetwork() && problem.parameterCount() <= mostPencilParameters)
        drawSheetDiagram(paper, solution.frame());
    writeStrips(paper, setter.givens(solution.frame()));
    for (int done = 1; done <= steps; ++done) {
        const SolvedStep step = solution.next();
        writeStrips(paper, setter.working(step, scene.display.decimals));
        const QString ending = done < steps ? solution.whyNoMore() : QString();
        if (done == steps || !ending.isEmpty())
            writeStrips(paper, setter.outcome(step, scene.display.decimals));
        if (!ending.isEmpty()) {
            writeStrips(paper, setter.note(ending));
            break;
        }
        report(1.0 * done / steps);
    }
    return paper.finish();
}

} // namespace downhill
