#include "core/notation/latex_signs.h"

#include <QHash>
#include <QStringList>

namespace downhill {
namespace {

struct LatexSigns {
    QHash<QChar, QString> commands;
    QHash<QString, QChar> characters;
};

const LatexSigns& latexSigns() {
    static const LatexSigns signs = [] {
        // Of a character's several commands, the first is the one that is written.
        const QString table =
            "αalpha βbeta γgamma δdelta εvarepsilon εepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa "
            "λlambda "
            "μmu µmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta "
            "ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ℓell ∂partial ∇nabla ∞infty √surd ∫int ⊤top "
            "·cdot ×times ÷div ±pm ∓mp ⊙odot ⊗otimes ⊕oplus ∘circ ∗ast ∪cup ∩cap ∧wedge ∧land ∨vee ∨lor ¬neg "
            "←leftarrow ←gets →to →rightarrow ⇒Rightarrow ⇒implies ⇐Leftarrow ⇔Leftrightarrow ⇔iff ↦mapsto "
            "≈approx ≠ne ≠neq ≤le ≤leq ≤leqslant ≥ge ≥geq ≥geqslant ≪ll ≫gg ≡equiv ∼sim ∝propto ∈in ∉notin "
            "⊂subset ∣mid ⊥perp ∀forall ∃exists …ldots …dots ⋯cdots ⋮vdots ⟨langle ⟩rangle ‖Vert \\backslash "
            "⌊lfloor ⌋rfloor ⌈lceil ⌉rceil";
        LatexSigns all;
        for (const QString& entry : table.split(' ')) {
            if (!all.commands.contains(entry.front()))
                all.commands.insert(entry.front(), entry.mid(1));
            if (!all.characters.contains(entry.mid(1)))
                all.characters.insert(entry.mid(1), entry.front());
        }
        return all;
    }();
    return signs;
}

} // namespace

QString latexCommandFor(QChar character) {
    return latexSigns().commands.value(character);
}

QChar characterOfLatex(const QString& command) {
    return latexSigns().characters.value(command);
}

bool isLatexFunction(const QString& name) {
    static const QStringList names =
        QString("exp ln log lg sin cos tan cot sinh cosh tanh arcsin arccos arctan max min arg lim det")
            .split(' ');
    return names.contains(name);
}

} // namespace downhill
