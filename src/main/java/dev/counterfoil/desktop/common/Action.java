package dev.counterfoil.desktop.common;

import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** Something that the user can do. The one description drives its menu item, its buttons and its shortcut. */
public final class Action {
    /** The menus, in the order of the menu bar. */
    public enum Menu {
        DATABASE,
        COUNTER,
        NUMBER,
        REPORTS,
        VIEW,
        HELP,
        /** The rare steps, under one entry of the first menu. */
        ADVANCED,
        /** What is done with keys or a button, and named in the list of shortcuts. */
        NONE
    }

    /** What must be there for an action to make sense. */
    public enum Needs {
        NOTHING,
        /** A database that answers. */
        CONNECTION,
        /** A database that is set up. */
        BOOK,
        COUNTER,
        /** A selected row of the list, or one of the history that has a number. */
        NUMBER
    }

    private final String id;
    private final Menu menu;
    private final String text;
    private final Consumer<BookSession> run;
    private Role role = Role.AUDITOR;
    private Needs needs = Needs.NOTHING;
    private Predicate<BookSession> condition = session -> true;
    private @Nullable KeyCombination shortcut;
    private @Nullable Ikon icon;
    private boolean startsGroup;
    private boolean rare;

    private Action(String id, Menu menu, String text, Consumer<BookSession> run) {
        this.id = id;
        this.menu = menu;
        this.text = text;
        this.run = run;
    }

    /** Begins an action, whose label is the text {@code action.<id>}. */
    public static Action of(String id, Menu menu, ScreenTexts texts, Consumer<BookSession> run) {
        return new Action(id, menu, texts.get("action." + id), run);
    }

    /** Hides the action from logins below this role. */
    public Action role(Role role) {
        this.role = role;
        return this;
    }

    public Action needs(Needs needs) {
        this.needs = needs;
        return this;
    }

    /** As {@link #needs(Needs)} and {@link #role}. */
    public Action needs(Needs needs, Role role) {
        return needs(needs).role(role);
    }

    /** Adds a condition, which is asked once the needs are met, whenever the database, counter or row changes. */
    public Action when(Predicate<BookSession> condition) {
        this.condition = condition;
        return this;
    }

    /** As {@link #when}, for what most counters never use: where it is not possible, it has no menu item. */
    public Action onlyWhen(Predicate<BookSession> condition) {
        rare = true;
        return when(condition);
    }

    public Action shortcut(String keys) {
        shortcut = Shortcut.of(keys);
        return this;
    }

    public Action icon(Ikon icon) {
        this.icon = icon;
        return this;
    }

    /** Puts a separator above the action in its menu. */
    public Action startsGroup() {
        startsGroup = true;
        return this;
    }

    public String id() {
        return id;
    }

    public String text() {
        return text;
    }

    public boolean isIn(Menu wanted) {
        return menu == wanted;
    }

    public boolean isFirstOfGroup() {
        return startsGroup;
    }

    public boolean needsBook() {
        return needs.compareTo(Needs.BOOK) >= 0;
    }

    public boolean isAllowed(BookSession session) {
        return session.may(role);
    }

    public boolean matches(KeyEvent pressed) {
        return shortcut != null && shortcut.match(pressed);
    }

    /** Does it, if the role allows it and all that it needs is there. */
    public void run(BookSession session) {
        if (isPossible(session) && !session.window().hasSheet()) {
            session.window().begin(id, () -> run.accept(session));
        }
    }

    public MenuItem menuItem(BookSession session) {
        MenuItem item = new MenuItem(text);
        item.setId("menu-" + id);
        item.setAccelerator(shortcut);
        item.setOnAction(event -> run(session));
        item.disableProperty().bind(session.when(() -> !isPossible(session)));
        if (rare) {
            item.visibleProperty().bind(item.disableProperty().not());
        }
        return item;
    }

    Button button(BookSession session) {
        Button button = Ui.button(id, text, () -> run(session));
        if (icon != null) {
            button.setGraphic(Ui.icon(icon));
        }
        Ui.tooltip(button, () -> shortcut == null ? "" : shortcut.getDisplayText());
        button.disableProperty().bind(session.when(() -> !isPossible(session)));
        return Ui.showWhen(button, session.when(() -> isAllowed(session)));
    }

    public boolean isPossible(BookSession session) {
        boolean met = switch (needs) {
            case NOTHING -> true;
            case CONNECTION -> session.problemProperty().get() == null;
            case BOOK -> session.database().status().isReadable();
            case COUNTER -> session.counterProperty().get() != null;
            case NUMBER ->
                session.counterProperty().get() != null
                        && (!session.selectedNumbers().get().isEmpty()
                                || session.findSelectedRow()
                                        .map(row -> row.entry().number())
                                        .isPresent());
        };
        boolean writesToTrial = (needs == Needs.COUNTER || needs == Needs.NUMBER)
                && role != Role.AUDITOR
                && session.database().status() == Database.Status.TRIAL;
        return met && !writesToTrial && isAllowed(session) && condition.test(session);
    }
}
