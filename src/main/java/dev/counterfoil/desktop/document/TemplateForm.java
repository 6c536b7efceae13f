package dev.counterfoil.desktop.document;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.document.Placeholders;
import dev.counterfoil.exchange.document.SampleTemplate;
import dev.counterfoil.exchange.document.Template;
import dev.counterfoil.model.FileName;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.DocumentChoices.Choice;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Chooses a counter's template and the names of its files, which the book keeps, and this computer's folder. */
public final class TemplateForm {
    private static final ScreenTexts TEXT = NumberDocuments.TEXT;

    private final BookSession session;
    private final Settings counter;
    private final NumberDocuments documents;
    private final Form form;
    private final Field<TextField> template;
    private final Field<TextField> fileName;
    private final Field<TextField> folder;
    private final boolean isAdmin;

    /** {@code waiting} is a number whose document waits for nothing but the folder. */
    private TemplateForm(BookSession session, Settings counter, @Nullable String waiting) {
        this.session = session;
        this.counter = counter;
        isAdmin = session.may(Role.ADMIN) && waiting == null;
        documents = new NumberDocuments(session, counter.name());
        form = session.form(TEXT.get("title", counter.name()));
        boolean kept = counter.template() != null;
        form.note(
                waiting != null
                        ? TEXT.get("note.folder", waiting)
                        : kept ? TEXT.get("note.kept", counter.template()) : TEXT.get(isAdmin ? "note" : "note.clerk"));
        template = form.path(
                        "template",
                        TEXT.get(kept ? "template.other" : "template"),
                        () -> session.choosers().open(TEXT.get("template"), Template.KINDS.toArray(String[]::new)))
                .hint(TEXT.get(
                        "template.hint",
                        new Placeholders(counter)
                                .written().stream().map(ScreenTexts::say).collect(Collectors.joining("  "))));
        fileName = form.text("file-name", ScreenTexts.say(Setting.FILE_NAME.label()))
                .holding(counter.fileName())
                .hint(TEXT.get("file-name.hint"));
        folder = form.path(
                        "folder", TEXT.get("folder"), () -> session.choosers().folder(TEXT.get("folder")))
                .hint(TEXT.get("folder.hint"));
        Ui.show(template, isAdmin || !kept);
        Ui.show(fileName, isAdmin);
    }

    public static void show(BookSession session) {
        String counter = session.counter().name();
        show(session, counter, chosen -> session.done(TEXT.get("saved", counter)));
    }

    static void show(BookSession session, String counter, Consumer<Choice> onSaved) {
        askForFolder(session, counter, null, onSaved);
    }

    static void askForFolder(BookSession session, String counter, @Nullable String waiting, Consumer<Choice> onSaved) {
        NumberDocuments documents = new NumberDocuments(session, counter);
        session.background()
                .run(
                        () -> Map.entry(documents.settings(), documents.findChoice()),
                        read -> new TemplateForm(session, read.getKey(), waiting).open(read.getValue(), onSaved));
    }

    private void open(Optional<Choice> before, Consumer<Choice> onSaved) {
        before.ifPresent(choice -> {
            template.holding(choice.template());
            folder.holding(choice.folder());
        });
        if (template.isVisible()) {
            String kept = counter.template();
            if (kept != null) {
                form.button(
                        "copy-template",
                        TEXT.get("copy"),
                        () -> save(kept, file -> Template.saveCopy(session.book(), counter, file)));
            }
            if (kept != null || before.isPresent()) {
                form.button("no-template", TEXT.get("remove"), this::remove);
            } else {
                form.button(
                        "sample",
                        TEXT.get("sample"),
                        () -> save(
                                TEXT.get("sample.name", counter.name()) + ".docx",
                                file -> SampleTemplate.write(counter, file, Locale.getDefault())));
            }
            form.wide();
        }
        form.submit(TEXT.get("verb"), this::prepare, choice -> {
                    session.refresh();
                    onSaved.accept(choice);
                })
                .show();
    }

    private Callable<Choice> prepare() {
        Path file = counter.template() != null && template.text().isEmpty() ? null : template.path();
        FileName names = fileName.read(FileName::new);
        Choice chosen = new Choice(file, folder.path());
        return () -> {
            documents.writer(chosen);
            if (isAdmin && file != null) {
                Template.keep(session.book(), counter, file);
            }
            if (!names.equals(documents.settings().fileName())) {
                session.book().templates().name(counter.name(), names);
            }
            Choice own = isAdmin ? new Choice(null, chosen.folder()) : chosen;
            session.workstation().documents().put(session.book(), counter.name(), own);
            return own;
        };
    }

    private void remove() {
        session.background()
                .run(
                        () -> {
                            if (counter.template() != null) {
                                session.book().templates().remove(counter.name());
                            }
                            session.workstation().documents().put(session.book(), counter.name(), null);
                            return counter.name();
                        },
                        name -> {
                            form.close();
                            session.done(TEXT.get("removed", name));
                        },
                        form::error);
    }

    /** Writes a file to be edited, opens it, and makes it the one that is chosen. */
    private void save(String name, Consumer<Path> write) {
        session.choosers()
                .save(TEXT.get("template"), name, name.substring(name.lastIndexOf('.') + 1))
                .ifPresent(file -> session.background()
                        .run(
                                () -> {
                                    write.accept(file);
                                    return file;
                                },
                                written -> {
                                    template.holding(written);
                                    folder.control().requestFocus();
                                    documents.launch(written);
                                },
                                form::error));
    }
}
