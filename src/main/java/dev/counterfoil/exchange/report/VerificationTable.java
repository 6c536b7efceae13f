package dev.counterfoil.exchange.report;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Verification;

/** The report's page on how each history verified. */
final class VerificationTable {
    final Section section = new Section(Message.of("report.verification"), Message.of("report.verification-explained"))
            .with(Message.of("report.column.counter"), 13)
            .with(Message.of("report.column.entries"), 7)
            .with(Message.of("report.column.result"), 35)
            .with(Message.of("report.column.last-hash"), 45);

    void add(Counter counter, Verification result) {
        Message verdict = result.passed() ? Message.of("report.passed") : Message.of("report.failed");
        section.add(
                counter.name(),
                result.entries(),
                result.entries() > counter.entries()
                        ? Message.of("report.written-meanwhile", verdict, counter.entries())
                        : verdict,
                result.hash());
        for (Verification.Finding finding : result.findings()) {
            section.add(
                    counter.name(),
                    "",
                    finding.acknowledged()
                            ? Message.of("report.acknowledged", finding.description())
                            : Message.of("report.found", finding.description()),
                    "");
        }
    }
}
