package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.common.Action;
import dev.counterfoil.desktop.connect.PracticeData;
import dev.counterfoil.model.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks through the screens and every action's form on a small laptop, in each language. */
class TextFitTest extends WindowTest {
    private static final Set<String> LEAVE_THE_SCREEN = Set.of("quit", "mini", "theme", "next-tab", "print-list");
    private static final Set<String> READ_A_SPREADSHEET = Set.of("import", "number-sheet");

    /** Each text that is cut off, with the screen on which it was first seen. */
    private final Map<String, String> cut = new LinkedHashMap<>();

    private String language;

    @ParameterizedTest
    @MethodSource("dev.counterfoil.Languages#underTest")
    void noTextIsCutOff(Locale spoken) throws Exception {
        language = spoken.getLanguage();
        workstation.preferences().put("language", language);
        openWindow(new Startup(workstation, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty()));
        resize(1024, 600);
        assertThat(Language.current().words()).isEqualTo(spoken);
        look("welcome");
        click("#start-local");
        find("#empty");
        look("empty");
        PracticeData.fill(options -> workstation.open(workstation.local(), options));
        act("refresh");
        TableView<?> numbers = find(".table-view");
        until(() -> !numbers.getItems().isEmpty());
        fx(() -> numbers.getSelectionModel().select(0));
        look("numbers");
        assertThat(walkForms()).isGreaterThan(25);
        for (String tab : List.of("history", "periods", "activity")) {
            act("next-tab");
            look(tab);
        }
        act("hold");
        fill("#reason", "Test");
        click("#submit");
        act("review-holds");
        look("review-holds");
        closeForms();
        look("on-hold");

        assertThat(cut).isEmpty();
        assertThat(ask(this::cutOfASqueezedLabel)).containsExactly("Too long for its place");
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
        ask(() -> CutOffText.in(window().stage().getScene().getRoot())).forEach(text -> cut.putIfAbsent(text, screen));
        screenshot(language + "-" + screen);
    }

    private List<String> cutOfASqueezedLabel() {
        Label label = new Label("Too long for its place");
        label.setMaxWidth(60);
        StackPane root = (StackPane) window().stage().getScene().getRoot();
        root.getChildren().add(label);
        root.applyCss();
        root.layout();
        return CutOffText.in(label);
    }
}
