package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "acknowledge",
        description = "Confirm a restored counter's last number, or accept on the record what verify found.")
final class AcknowledgeCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Mixin
    Reason reason;

    @Override
    Exit run(Session session) {
        Entry entry = session.book().acknowledge(counter.name, reason.text);
        String found = EntryText.details(entry);
        session.out()
                .result(Fields.of(entry), "Acknowledged for " + counter.name + (found.isEmpty() ? "." : ": " + found));
        return Exit.DONE;
    }
}
