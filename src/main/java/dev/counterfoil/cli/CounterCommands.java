package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.EntryWords;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands that make a counter, change it, or let it go on. */
final class CounterCommands {
    private CounterCommands() {}

    @Command(name = "create")
    static final class CreateCommand extends CounterWrite {

        @Mixin
        SettingsOptions options;

        @Option(names = "--last", paramLabel = "NUMBER")
        private @Nullable String last;

        @Override
        public Exit run(Invocation invocation) {
            Settings settings = options.applyTo(Settings.named(counter)).build();
            Entry entry = invocation.book().create(settings, last);
            return invocation.answer(
                    JsonLine.of(entry).put("counter", settings.name()), Message.of("cli.create.done", settings));
        }
    }

    @Command(name = "change")
    static final class ChangeCommand extends CounterWrite {

        @Option(names = "--name", paramLabel = "NEW")
        private @Nullable String name;

        @Mixin
        SettingsOptions options;

        @Option(names = "--archived", negatable = true)
        private @Nullable Boolean archived;

        @Mixin
        ReasonOption reason;

        @Override
        public Exit run(Invocation invocation) {
            if (options.isEmpty() && name == null && archived == null) {
                throw InvalidInputException.because("cli.change.what");
            }
            Entry entry = invocation.book().change(counter, this::applyTo, reason.text);
            return invocation.answer(entry, Message.of("cli.change.done", counter, EntryWords.brief(entry)));
        }

        private void applyTo(Settings.Builder settings) {
            options.applyTo(settings);
            SettingsOptions.given(name, settings::name);
            SettingsOptions.given(archived, settings::archived);
        }
    }

    @Command(name = "acknowledge")
    static final class AcknowledgeCommand extends CounterWrite {

        @Mixin
        ReasonOption reason;

        @Override
        public Exit run(Invocation invocation) {
            GivenTwiceWarnings.print(invocation, counter);
            Entry entry = invocation.book().acknowledge(counter, reason.text);
            List<Message> found = EntryWords.brief(entry);
            return invocation.answer(
                    entry,
                    found.isEmpty()
                            ? Message.of("cli.acknowledge.done", counter)
                            : Message.of("cli.acknowledge.found", counter, found));
        }
    }
}
