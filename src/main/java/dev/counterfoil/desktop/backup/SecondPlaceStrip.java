package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.disk.Drives;
import dev.counterfoil.model.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** Asks for a second place when a book on one computer gets its first counter. Only the answer sends anything there. */
public final class SecondPlaceStrip {
    private SecondPlaceStrip() {}

    public static Node of(BookSession session) {
        HBox strip = Ui.named("second-place", Ui.styled(Ui.row(), "strip", Styles.ACCENT));
        Ui.show(strip, false);
        if (session.counters().isEmpty() && session.workstation().isLocal(session.connection())) {
            Ui.whileShown(
                    strip,
                    () -> {
                        if (!session.counters().isEmpty() && strip.getChildren().isEmpty()) {
                            strip.getChildren().add(Ui.grow(Ui.wrapped(TEXT.get("second.ask"))));
                            session.background()
                                    .run(
                                            () -> Optional.of(Drives.findSecondPlaces(
                                                            Path.of(System.getProperty("user.home"))))
                                                    .filter(found -> session.workstation()
                                                            .backups()
                                                            .areBesideBook()),
                                            places -> places.ifPresent(found -> ask(session, strip, found)));
                        }
                    },
                    session.counters());
        }
        return strip;
    }

    private static void ask(BookSession session, HBox strip, List<Path> found) {
        Consumer<Backups.Daily> chosen = daily -> {
            Ui.show(strip, false);
            session.done(ScreenTexts.say(Message.of("copy.second-place", daily.folder())));
        };
        found.stream()
                .limit(1)
                .forEach(place -> strip.getChildren()
                        .add(Ui.styled(
                                Ui.button(
                                        "second-use",
                                        TEXT.get(
                                                "second.use",
                                                Objects.toString(place.getFileName(), place.toString())
                                                        .replace("com~apple~CloudDocs", "iCloud Drive")),
                                        () -> Backups.useFolder(session, place.resolve("Counterfoil"), chosen)),
                                Styles.SMALL,
                                Styles.ACCENT)));
        strip.getChildren()
                .addAll(
                        Ui.styled(
                                Ui.button(
                                        "second-choose",
                                        TEXT.get("daily.choose"),
                                        () -> Backups.chooseFolder(session, chosen)),
                                Styles.SMALL),
                        Ui.styled(
                                Ui.button("second-later", TEXT.get("second.later"), () -> Ui.show(strip, false)),
                                Styles.SMALL));
        Ui.show(strip, true);
    }
}
