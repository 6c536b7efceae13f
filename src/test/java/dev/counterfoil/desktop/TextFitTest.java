package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.common.Action;
import dev.counterfoil.desktop.connect.PracticeData;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.sharing.SharingSheet;
import dev.counterfoil.model.Language;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks through the screens, the menus and the forms on a small laptop, in each language. */
class TextFitTest extends WindowTest {
    private static final int WIDTH = 1024;
    private static final int HEIGHT = 600;
    private static final Set<String> LEAVE_THE_SCREEN =
            Set.of("quit", "mini", "theme", "next-tab", "print-list", "filter-list", "totals", "like");
    private static final Set<String> READ_A_SPREADSHEET = Set.of("import", "number-sheet");

    /** Each text that is cut off, with the screen on which it was first seen. */
    private final Map<String, String> cut = new LinkedHashMap<>();

    private String language;

    @ParameterizedTest
    @MethodSource("dev.counterfoil.Languages#underTest")
    void noTextIsCutOff(Locale spoken) throws Exception {
        speak(spoken);
        openWindow(new Startup(workstation, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty()));
        resize(WIDTH, HEIGHT);
        assertThat(Language.current().words()).isEqualTo(spoken);
        look("welcome");
        click("#start-local");
        find("#empty");
        look("empty");
        PracticeData.fill(options -> workstation.open(workstation.local(), options));
        act("refresh");
        // The window may have taken another while the book was being filled.
        select("practice.invoices");
        TableView<?> numbers = find(".table-view");
        until(() -> !numbers.getItems().isEmpty());
        fx(() -> numbers.getSelectionModel().select(0));
        look("numbers");
        act("filter-list");
        look("filters");
        act("filter-list");
        lookAtMenus();
        assertThat(walkForms()).isGreaterThan(25);
        for (String tab : List.of("history", "periods")) {
            act("next-tab");
            look(tab);
        }
        act("next-tab");
        act("next-tab");
        select("practice.credit-notes");
        look("short-history");
        select("practice.invoices");
        act("next-tab");
        act("next-tab");
        walkButtons();
        act("hold");
        fill("#reason", "Test");
        click("#submit");
        act("review-holds");
        look("review-holds");
        closeForms();
        look("on-hold");
        act("next-tab");
        until(() -> !numbers.getItems().isEmpty());
        act("filter-list");
        fx(() -> numbers.getSelectionModel().select(0));
        look("on-hold-filters");

        assertThat(cut).isEmpty();
        assertThat(ask(this::cutOfASqueezedLabel)).containsExactly("Too long for its place");
    }

    @ParameterizedTest
    @MethodSource("dev.counterfoil.Languages#underTest")
    void noTextIsCutOffOnAServer(Locale spoken) {
        TestDatabase database = PostgresServer.shared().newDatabase();
        database.execute(
                "CREATE TABLE orders (id SERIAL PRIMARY KEY)",
                "INSERT INTO orders VALUES (1), (41)",
                "CREATE TABLE hibernate_sequences (sequence_name VARCHAR(40) PRIMARY KEY, next_val BIGINT)",
                "INSERT INTO hibernate_sequences VALUES ('tickets', 7)");
        speak(spoken);
        openWindow(database.url());
        resize(WIDTH, HEIGHT);
        selectRow("orders_id_seq");
        look("server-overview");
        lookBehind("#remedy-reseed", "reseed");
        lookBehind("#watchlist", "watchlist");
        lookBehind("#all-databases", "databases");
        openRow("hibernate_sequences/tickets");
        look("found");
        lookBehind("#link", "link");
        closeForms();
        act("set-up");
        look("set-up");
        click("#submit");
        lookAtMenus();
        for (String action : List.of("doctor", "export-connection", "users")) {
            closeForms();
            act(action);
            look("server-" + action);
        }
        click("#invite");
        look("invite");
        fill("#login", "ben_" + database.name());
        willChoose(home.resolve("ben.cfinvite"));
        click("#submit");
        find("#written");
        look("invited");
        closeForms();
        willChoose(home.resolve("ben.cfinvite"));
        act("open-invitation");
        look("join");
        closeForms();
        act("connections");
        lookBehind("#forget-connection", "forget");
        fx(() -> SharingSheet.show(window()));
        look("sharing");

        assertThat(cut).isEmpty();
    }

    private void speak(Locale spoken) {
        language = spoken.getLanguage();
        workstation.preferences().put("language", language);
    }

    private void select(String practiceCounter) {
        fx(() -> session().select(ScreenTexts.of("connect").get(practiceCounter)));
        settle();
    }

    private void lookAtMenus() {
        MenuBar bar = find("#menus");
        for (Menu menu : ask(bar::getMenus)) {
            lookAtMenu(menu::show, menu::hide);
        }
    }

    private void lookAtMenu(Runnable show, Runnable hide) {
        fx(show);
        fx(() -> {
            Window menu = Window.getWindows().stream()
                    .filter(ContextMenu.class::isInstance)
                    .findFirst()
                    .orElseThrow();
            menu.getScene().getRoot().layout();
            CutOffText.in(menu.getScene().getRoot(), text -> false).forEach(text -> cut.putIfAbsent(text, "a menu"));
            assertThat(menu.getWidth()).isLessThan(WIDTH);
        });
        fx(hide);
    }

    /** The forms that have no action of their own. */
    private void walkButtons() {
        act("new-counter");
        MenuButton tokens = find("#tokens");
        lookAtMenu(tokens::show, tokens::hide);
        closeForms();
        act("reserve");
        fill("#reserve-count", "3");
        fill("#reserve-holder", "Van 2");
        lookBehind("#submit", "reserved");
        act("reconcile");
        willChoose(home.resolve("list.csv"));
        lookBehind("#ledger-file", "differences");
        act("reconcile");
        lookBehind("#use-column", "use-column");
        willChoose(home.resolve("book.cfbackup"));
        act("backup");
        act("restore");
        fill("#file", home.resolve("book.cfbackup").toString());
        ComboBox<?> purpose = find("#purpose");
        fx(purpose.getSelectionModel()::selectLast);
        lookBehind("#submit", "restored");
        for (int tab = 0; tab < 2; tab++) {
            act("next-tab");
        }
        lookBehind(".legend-item", "ranges");
        act("next-tab");
    }

    private void lookBehind(String button, String screen) {
        click(button);
        assertThat(shows("#form-title")).as(screen).isTrue();
        look(screen);
        closeForms();
    }

    private int walkForms() throws IOException {
        Path sheet = Files.writeString(home.resolve("list.csv"), """
                Invoice number,Date,Customer,Amount
                RE-0001,2025-01-14,Example Bakery,119.00
                RE-0003,2025-01-15,Muster GmbH,238.00
                ,2025-01-16,Fictional Flowers,59.50
                """);
        String counter = ask(() -> session().counter().name());
        int forms = 0;
        for (Action action : ask(() -> session().actions())) {
            if (!LEAVE_THE_SCREEN.contains(action.id()) && ask(() -> action.isPossible(session()))) {
                if (READ_A_SPREADSHEET.contains(action.id())) {
                    willChoose(sheet);
                }
                act(action.id());
                fx(() -> window().stage().getScene().getRoot().lookupAll("#more").stream()
                        .filter(CheckBox.class::isInstance)
                        .forEach(more -> ((CheckBox) more).setSelected(true)));
                if (shows("#form-title")) {
                    look(action.id());
                    forms++;
                    closeForms();
                } else if (ask(() -> session().findCounter().isEmpty())) {
                    look(action.id());
                    fx(() -> session().select(counter));
                }
            }
        }
        return forms;
    }

    private void closeForms() {
        while (shows("#form-title")) {
            Button cancel = find(".form-sheet #cancel");
            fx(cancel::fire);
            settle();
        }
    }

    private void look(String screen) {
        settle();
        ask(() -> CutOffText.in(window().stage().getScene().getRoot(), this::isUsers))
                .forEach(text -> cut.putIfAbsent(text, screen));
        screenshot(language + "-" + screen);
    }

    /** Tells whether a text holds what the users in these tests have typed or named, a path or an address. */
    private boolean isUsers(String text) {
        ScreenTexts practice = ScreenTexts.of("connect");
        return Stream.concat(
                        Stream.of(practice.get("practice.customers").split(";", -1)),
                        Stream.of(practice.get("practice.void"), "orders_id_seq", "/"))
                .anyMatch(text::contains);
    }

    private List<String> cutOfASqueezedLabel() {
        Label label = new Label("Too long for its place");
        label.setMaxWidth(60);
        StackPane root = (StackPane) window().stage().getScene().getRoot();
        root.getChildren().add(label);
        root.applyCss();
        root.layout();
        return CutOffText.in(label, text -> false);
    }
}
