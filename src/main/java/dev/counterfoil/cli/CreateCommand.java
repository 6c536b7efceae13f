package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "create", description = "Make a counter.")
public final class CreateCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Mixin
    SettingsOptions options;

    @Option(
            names = "--last",
            paramLabel = "NUMBER",
            description = "Continue a series kept elsewhere until now, whose last number this is.")
    @Nullable
    String last;

    @Override
    public Exit run(Invocation invocation) {
        Settings settings = options.applyTo(Settings.named(counter.name)).build();
        Entry entry = invocation.book().create(settings, last);
        invocation
                .out()
                .result(JsonLine.of(entry).put("counter", settings.name()), Message.of("cli.create.done", settings));

        return Exit.DONE;
    }
}
