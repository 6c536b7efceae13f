package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.EntryWords;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "acknowledge",
        description = "Confirm a restored counter's last number, or accept on the record what verify found.")
public final class AcknowledgeCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Mixin
    ReasonOption reason;

    @Override
    public Exit run(Invocation invocation) {
        GivenTwiceWarnings.print(invocation, counter.name);
        Entry entry = invocation.book().acknowledge(counter.name, reason.text);
        List<Message> found = EntryWords.brief(entry);
        invocation
                .out()
                .result(
                        JsonLine.of(entry),
                        found.isEmpty()
                                ? Message.of("cli.acknowledge.done", counter.name)
                                : Message.of("cli.acknowledge.found", counter.name, found));
        return Exit.DONE;
    }
}
