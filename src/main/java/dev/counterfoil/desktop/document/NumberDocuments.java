package dev.counterfoil.desktop.document;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.document.DocumentFolder;
import dev.counterfoil.exchange.document.DocumentWriter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.workstation.DocumentChoices.Choice;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What the window does with the files of a counter that has a template. */
public record NumberDocuments(BookSession session, String counter) {
    static final ScreenTexts TEXT = ScreenTexts.of("document");

    /** A number's file, and the placeholders whose values have changed since it was saved. */
    private record Found(Path file, List<String> changed) {}

    /** Opens a number's file, or offers to write it. Without a template and a folder, it first asks for them. */
    public static void open(BookSession session, String number) {
        NumberDocuments documents =
                new NumberDocuments(session, session.counter().name());
        session.background()
                .run(
                        documents::findChoice,
                        choice -> choice.ifPresentOrElse(
                                chosen -> documents.open(chosen, number),
                                () -> TemplateForm.show(
                                        session, documents.counter, chosen -> documents.open(chosen, number))));
    }

    /** Hands over the selected counter's folder of documents, and asks for one if it has none. */
    public static void chooseFolder(BookSession session, Consumer<Path> onChosen) {
        session.background()
                .run(
                        new NumberDocuments(session, session.counter().name())::findChoice,
                        choice -> choice.map(Choice::folder)
                                .or(() -> session.choosers().folder(TEXT.get("folder")))
                                .ifPresent(onChosen));
    }

    /** Writes the documents of numbers that have just been issued. It opens a single one, or else their folder. */
    public void writeIssued(List<String> numbers, boolean replayed) {
        Deque<String> left = new ArrayDeque<>(numbers);
        boolean hasTemplate = session.counters().stream()
                .anyMatch(each -> each.name().equals(counter) && each.settings().template() != null);
        Consumer<Optional<Path>> onWritten = written -> written.ifPresentOrElse(this::launch, () -> {
            if (hasTemplate) {
                TemplateForm.askForFolder(session, counter, numbers.get(0), chosen -> writeIssued(numbers, replayed));
            }
        });
        session.background().run(() -> write(left, replayed), onWritten, failure -> {
            Form form = session.form(TEXT.get("taken.title"));
            form.note(
                    left.size() == 1
                            ? TEXT.get("taken.one", left.getFirst())
                            : TEXT.get("taken.many", left.getFirst(), left.getLast()));
            form.submit(TEXT.get("taken.verb"), () -> () -> write(left, replayed), onWritten);
            form.button(
                    "choose-template",
                    TEXT.get("choose-template"),
                    () -> TemplateForm.show(session, counter, chosen -> {}));
            form.inform(Styles.DANGER, session.window().explainCause(failure));
            form.show();
        });
    }

    Optional<Choice> findChoice() {
        return session.workstation()
                .documents()
                .find(session.book(), counter)
                .flatMap(choice -> choice.findFor(settings()));
    }

    DocumentWriter writer(Choice choice) {
        return new DocumentWriter(session.book(), settings(), choice.template(), choice.folder());
    }

    Settings settings() {
        return Counters.named(session.book(), counter).settings();
    }

    void launch(Path file) {
        session.choosers().launch(file);
        session.notice(TEXT.get("opened", file.getFileName()));
    }

    /** Takes each number off the list once its file is written, and returns what to open. */
    private Optional<Path> write(Deque<String> left, boolean replayed) {
        return findChoice().map(choice -> {
            DocumentWriter writer = writer(choice);
            boolean several = left.size() > 1;
            Path file = choice.folder();
            while (!left.isEmpty()) {
                file = writer.writeIssued(left.getFirst(), replayed);
                left.removeFirst();
            }
            return several ? choice.folder() : file;
        });
    }

    private void open(Choice choice, String number) {
        session.background()
                .run(
                        () -> new DocumentFolder(choice.folder(), settings().fileName())
                                .index()
                                .apply(number)
                                .map(file -> new Found(file, changedSince(choice, number, file))),
                        found -> found.ifPresentOrElse(
                                there -> open(choice, number, there), () -> offerToWrite(choice, number)));
    }

    private List<String> changedSince(Choice choice, String number, Path file) {
        try {
            return writer(choice).changedSince(number, file);
        } catch (InvalidInputException cannotWrite) {
            // A file can still be read where the template is unfit, or the folder is closed to writing.
            return List.of();
        }
    }

    private void open(Choice choice, String number, Found found) {
        if (found.changed.isEmpty()) {
            launch(found.file);
            return;
        }
        Form form = session.form(TEXT.get("changed.title", number));
        form.note(TEXT.get("changed.note", found.file.getFileName(), String.join(", ", found.changed)));
        form.button("open-old", TEXT.get("changed.open"), form.closing(() -> launch(found.file)));
        form.submit(TEXT.get("taken.verb"), () -> () -> writer(choice).writeAgain(number), this::launch)
                .show();
    }

    private void offerToWrite(Choice choice, String number) {
        Form form = session.form(TEXT.get("missing.title", number));
        form.note(TEXT.get("missing.note", choice.folder()));
        form.submit(TEXT.get("missing.verb"), () -> () -> writer(choice).write(number), this::launch);
        form.show();
    }
}
