package dev.counterfoil.cli;

import dev.counterfoil.disk.Drives;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.WithAmounts;
import dev.counterfoil.values.EntryWords;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands that make a counter or change it. */
final class CounterCommands {
    private CounterCommands() {}

    @Command(name = "create")
    static final class CreateCommand extends CounterWrite {

        @Mixin
        SettingsOptions options;

        @Option(names = "--last", paramLabel = "NUMBER")
        private @Nullable String last;

        @Option(names = "--amounts", paramLabel = "TAX")
        private @Nullable String tax;

        @Mixin
        LanguageOption lang;

        @Override
        public Exit run(Invocation invocation) {
            Language language = lang.read(tax != null);
            Settings plain = options.applyTo(Settings.named(counter)).build();
            Settings settings = tax == null ? plain : WithAmounts.addTo(plain, tax, language);
            Entry entry = invocation.book().create(settings, last);
            invocation.afterwards(() -> proposeSecondPlace(invocation));
            return invocation.answer(
                    JsonLine.of(entry).put("counter", settings.name()), Message.of("cli.create.done", settings));
        }

        private static void proposeSecondPlace(Invocation invocation) {
            Workstation workstation = invocation.workstation();
            if (workstation.isLocal(invocation.connection())
                    && workstation.backups().areBesideBook()
                    && invocation.book().checkpoints().take().ends().size() == 1) {
                String folder = Drives.findSecondPlaces(Path.of(System.getProperty("user.home"))).stream()
                        .map(place -> place.resolve("Counterfoil").toString())
                        .findFirst()
                        .orElse("FOLDER");
                invocation.out().note(Message.of("cli.create.second-place", folder));
            }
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
}
