package dev.counterfoil.desktop.controls;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small pieces that screens share, so that they look alike. */
public final class Ui {
    private static final ReadOnlyLongWrapper COPIES = new ReadOnlyLongWrapper();

    private Ui() {}

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static <N extends Node> N named(String id, N node) {
        node.setId(id);
        return node;
    }

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    /** Returns a label that takes as many lines as it needs. */
    public static Label wrapped(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }

    /** Returns a wrapped label that takes no room while it has no text. */
    public static Label message(String id, String... styles) {
        Label label = named(id, wrapped("", styles));
        return showWhen(label, label.textProperty().isNotEmpty());
    }

    /** Puts a text in a banner, in one of the styles success, accent, warning and danger. */
    public static void say(Label banner, String style, String text) {
        banner.getStyleClass().setAll("label", "banner", style);
        banner.setText(text);
    }

    public static FontIcon icon(Ikon icon) {
        return new FontIcon(icon);
    }

    public static Button button(String id, String text, Runnable action) {
        Button button = named(id, new Button(text));
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Returns a button that shows only an icon; its name is its tooltip and what a screen reader says. */
    public static Button iconButton(String id, Ikon icon, String name, Runnable action) {
        Button button = styled(button(id, "", action), Styles.BUTTON_ICON, Styles.FLAT, "quiet");
        button.setGraphic(icon(icon));
        button.setAccessibleText(name);
        tooltip(button, () -> name);
        return button;
    }

    /** Gives a control a tooltip, made only once the mouse comes by. */
    public static void tooltip(Control control, Supplier<String> text) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, entered -> {
            String now = text.get();
            control.setTooltip(now.isEmpty() ? null : new Tooltip(now));
        });
    }

    /** Returns a search box, which Escape empties. */
    public static TextField search(String id, String prompt) {
        CustomTextField search = named(id, new CustomTextField() {
            @Override
            public void replaceText(int start, int end, String text) {
                super.replaceText(start, end, LineField.joined(text, " "));
            }
        });
        search.setLeft(styled(new StackPane(icon(Feather.SEARCH)), "field-icon"));
        search.setPromptText(prompt);
        search.setAccessibleText(prompt);
        search.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && !search.getText().isEmpty()) {
                search.clear();
                key.consume();
            }
        });
        return search;
    }

    /** Returns a drop-down list with its first item chosen. */
    public static <T> ComboBox<T> choice(List<T> items, Function<T, String> title) {
        ComboBox<T> box = new ComboBox<>(FXCollections.observableArrayList(items));
        box.setConverter(titles(title));
        box.getSelectionModel().selectFirst();
        return box;
    }

    /** Returns how a drop-down list, in which nothing can be typed, shows its items. */
    public static <T> StringConverter<T> titles(Function<T, String> title) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : title.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException();
            }
        };
    }

    /** Returns choices of which the first stands for none of them. */
    public static <T> List<Optional<T>> noneOr(List<T> choices) {
        return Stream.concat(Stream.of(Optional.<T>empty()), choices.stream().map(Optional::of))
                .toList();
    }

    public static Region spacer() {
        return grow(new Region());
    }

    /** Lets a node take the spare room of its row or column. */
    public static <N extends Node> N grow(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Keeps a node from being squeezed by its neighbours in a row. */
    public static <N extends Region> N whole(N node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    public static HBox row(Node... nodes) {
        return styled(new HBox(nodes), "toolbar-row");
    }

    public static <N extends Node> N showWhen(N node, ObservableValue<Boolean> shown) {
        node.visibleProperty().bind(shown);
        node.managedProperty().bind(shown);
        return node;
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /**
     * Reacts when a node comes on screen, and to each change of the sources while it stays there. Off screen it does not
     * listen, so sources that outlive the node do not keep it in memory.
     */
    public static void whileShown(Node node, Runnable reaction, Observable... sources) {
        InvalidationListener listener = source -> {
            // A property that has changed stays silent until it is read.
            if (source instanceof ObservableValue<?> value) {
                value.getValue();
            }
            reaction.run();
        };
        Runnable connect = () -> {
            for (Observable source : sources) {
                source.removeListener(listener);
                if (node.getScene() != null) {
                    source.addListener(listener);
                }
            }
            if (node.getScene() != null) {
                reaction.run();
            }
        };
        node.sceneProperty().addListener((scene, before, after) -> connect.run());
        connect.run();
    }

    /** Adds or removes a style class. */
    public static void mark(Node node, String style, boolean on) {
        if (!on) {
            node.getStyleClass().remove(style);
        } else if (!node.getStyleClass().contains(style)) {
            node.getStyleClass().add(style);
        }
    }

    public static <R> TableView<R> table(String id, String accessibleName) {
        TableView<R> table = named(id, styled(new TableView<>(), Styles.DENSE));
        table.setAccessibleText(accessibleName);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        return grow(table);
    }

    public static <R> TableColumn<R, String> column(String title, Function<R, @Nullable String> text) {
        TableColumn<R, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }

    public static <R> TableColumn<R, String> numberColumn(String title, ToLongFunction<R> value) {
        TableColumn<R, String> column = column(title, row -> Formats.count(value.applyAsLong(row)));
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        return column;
    }

    /** Returns what stands in the place of something that is not there, with the next step to take. */
    public static VBox empty(Ikon icon, String title, String text, Node... buttons) {
        return styled(
                new VBox(
                        styled(new StackPane(icon(icon)), "empty-icon"),
                        wrapped(title, "heading"),
                        wrapped(text, "muted"),
                        row(buttons)),
                "empty-state");
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        COPIES.set(COPIES.get() + 1);
    }

    /** Changes whenever the window copies something. */
    public static Observable copies() {
        return COPIES.getReadOnlyProperty();
    }

    /** Tells whether a paste would give this text. */
    public static boolean isCopied(String text) {
        String pasted = Clipboard.getSystemClipboard().getString();
        // Windows changes the line endings.
        return pasted != null && pasted.lines().toList().equals(text.lines().toList());
    }
}
