package dev.counterfoil.desktop;

import dev.counterfoil.desktop.connect.Books;
import dev.counterfoil.desktop.frame.Action;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Role;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The menus, the database that is in use, and who is using it. */
final class TopBar extends HBox {
    private static final Messages TEXT = Messages.of(TopBar.class);

    private final Desk desk;
    private final MenuBar menus = Ui.named("menus", Ui.whole(new MenuBar()));
    private final Label who = Ui.named("who", Ui.label("", "muted"));

    TopBar(Desk desk) {
        this.desk = desk;
        getStyleClass().add("top-bar");
        menus.setUseSystemMenuBar(true);
        Button book = Ui.styled(Ui.button("book", "", () -> desk.run("connections")), "book-button");
        book.setMinWidth(120);
        who.visibleProperty().bind(widthProperty().greaterThan(940));
        who.managedProperty().bind(who.visibleProperty());
        book.setText(TEXT.get(
                "book", Books.title(desk.connection()), desk.database().engine().title()));
        book.setGraphic(Books.dot(desk.connection()));
        book.setAccessibleHelp(TEXT.get("action.connections"));
        Ui.tooltip(book, () -> desk.database().location());
        getChildren()
                .addAll(
                        book,
                        menus,
                        Ui.spacer(),
                        who,
                        Ui.showWhen(
                                Ui.iconButton(
                                        "mini", Feather.MINIMIZE_2, TEXT.get("action.mini"), () -> desk.run("mini")),
                                desk.when(() -> desk.may(Role.CLERK)
                                        && desk.findCounter().isPresent())),
                        Ui.iconButton("theme", Feather.MOON, TEXT.get("action.theme"), () -> desk.run("theme")));
        desk.databaseProperty().addListener((property, before, after) -> fill());
        fill();
    }

    private void fill() {
        Database database = desk.database();
        who.setText(Objects.requireNonNullElse(
                        database.login(), Options.defaults().actor()) + " · " + TEXT.word("role", database.role()));
        menus.getMenus()
                .setAll(Stream.of(Action.Menu.values())
                        .map(this::menu)
                        .filter(menu -> !menu.getItems().isEmpty())
                        .toList());
    }

    private Menu menu(Action.Menu place) {
        Menu menu = new Menu(TEXT.word("menu", place));
        for (Action action : desk.actions()) {
            if (action.isIn(place) && action.isAllowed(desk)) {
                if (action.isFirstOfGroup() && !menu.getItems().isEmpty()) {
                    menu.getItems().add(new SeparatorMenuItem());
                }
                menu.getItems().add(action.menuItem(desk));
            }
        }
        return menu;
    }
}
