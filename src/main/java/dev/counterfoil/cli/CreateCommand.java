package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "create", description = "Make a counter.")
final class CreateCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Mixin
    SettingsOptions options;

    @Option(
            names = "--last",
            paramLabel = "NUMBER",
            description = "Continue a series kept elsewhere until now, whose last number this is.")
    @Nullable
    String last;

    @Override
    Exit run(Session session) {
        Settings settings = options.applyTo(Settings.named(counter.name)).build();
        Entry entry = session.book().create(settings, last);
        session.out().result(Fields.of(entry).put("counter", settings.name()), "Created " + settings + ".");
        return Exit.DONE;
    }
}
