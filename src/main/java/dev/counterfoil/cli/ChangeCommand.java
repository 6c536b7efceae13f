package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.EntryWords;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "change", description = "Rename or archive a counter, or change its settings.")
public final class ChangeCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Option(names = "--name", paramLabel = "NEW", description = "Its new name.")
    @Nullable
    String name;

    @Mixin
    SettingsOptions options;

    @Option(names = "--archived", negatable = true, description = "Stop issuing from it, or begin again.")
    @Nullable
    Boolean archived;

    @Mixin
    ReasonOption reason;

    @Override
    public Exit run(Invocation invocation) {
        if (options.isEmpty() && name == null && archived == null) {
            throw InvalidInputException.because("cli.change.what");
        }
        Entry entry = invocation.book().change(counter.name, this::applyTo, reason.text);
        invocation
                .out()
                .result(JsonLine.of(entry), Message.of("cli.change.done", counter.name, EntryWords.brief(entry)));

        return Exit.DONE;
    }

    private void applyTo(Settings.Builder settings) {
        options.applyTo(settings);
        SettingsOptions.given(name, settings::name);
        SettingsOptions.given(archived, settings::archived);
    }
}
