package dev.counterfoil.desktop;

import dev.counterfoil.desktop.common.Action;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.counters.CounterMenu;
import dev.counterfoil.model.Options;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The menus, the database and the counter that are in use, and who is using it. */
final class TopBar extends HBox {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private final BookSession session;
    private final MenuBar menus = Ui.named("menus", Ui.whole(new MenuBar()));
    private final Label who = Ui.named("who", Ui.label("", "muted"));

    TopBar(BookSession session) {
        this.session = session;
        getStyleClass().add("top-bar");
        menus.setUseSystemMenuBar(true);
        Button book = Ui.styled(Ui.button("book", "", () -> session.run("connections")), "book-button");
        book.setMinWidth(120);
        who.visibleProperty().bind(widthProperty().greaterThan(1_140));
        who.managedProperty().bind(who.visibleProperty());
        String title = ConnectionLabels.title(session.connection());
        // Only someone who has entered a database's address knows it by its maker.
        boolean entered = !session.workstation().isLocal(session.connection())
                && !ConnectionLabels.isPractice(session.connection())
                && session.database().status() != Database.Status.TRIAL
                && session.connection().findSharer().isEmpty();
        book.setText(
                entered ? TEXT.get("book", title, session.database().engine().title()) : title);
        book.setGraphic(ConnectionLabels.dot(session.connection()));
        book.setAccessibleHelp(TEXT.get("action.connections"));
        Ui.tooltip(book, () -> session.database().location());
        getChildren()
                .addAll(
                        book,
                        CounterMenu.of(session),
                        menus,
                        Ui.spacer(),
                        who,
                        Ui.showWhen(
                                Ui.iconButton(
                                        "mini", Feather.MINIMIZE_2, TEXT.get("action.mini"), () -> session.run("mini")),
                                session.when(() -> session.may(Role.CLERK)
                                        && session.findCounter().isPresent())),
                        Ui.showWhen(
                                Ui.iconButton(
                                        "help",
                                        Feather.HELP_CIRCLE,
                                        TEXT.get("action.help"),
                                        () -> session.run("help")),
                                widthProperty().greaterThan(1_000)),
                        Ui.iconButton("theme", Feather.MOON, TEXT.get("action.theme"), () -> session.run("theme")));
        session.databaseProperty().addListener((property, before, after) -> fill());
        fill();
    }

    private void fill() {
        Database database = session.database();
        who.setText(Objects.requireNonNullElse(
                        database.login(), Options.defaults().actor())
                + (database.status() == Database.Status.NOT_SET_UP ? "" : " · " + TEXT.word("role", database.role())));
        menus.getMenus()
                .setAll(EnumSet.range(Action.Menu.DATABASE, Action.Menu.HELP).stream()
                        .map(this::menu)
                        .filter(menu -> !menu.getItems().isEmpty())
                        .toList());
    }

    private Menu menu(Action.Menu place) {
        Menu menu = new Menu(TEXT.word("menu", place));
        for (Action action : session.actions()) {
            // Whoever inspects a database that has no book is spared the book's rare steps.
            boolean spared = place == Action.Menu.ADVANCED
                    && !session.database().status().isReadable()
                    && action.needsBook();
            if (action.isIn(place) && action.isAllowed(session) && !spared) {
                if (action.isFirstOfGroup() && !menu.getItems().isEmpty()) {
                    menu.getItems().add(new SeparatorMenuItem());
                }
                MenuItem item = action.menuItem(session);
                item.getStyleClass().add(place.name().toLowerCase(Locale.ROOT));
                menu.getItems().add(item);
            }
        }
        if (place == Action.Menu.DATABASE) {
            // Before the last item, which quits.
            menu.getItems().add(menu.getItems().size() - 2, menu(Action.Menu.ADVANCED));
        }
        return menu;
    }
}
