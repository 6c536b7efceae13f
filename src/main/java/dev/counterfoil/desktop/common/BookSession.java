package dev.counterfoil.desktop.common;

import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** One open book, and what the user has in front of them in it. Use it on the JavaFX thread. */
public final class BookSession {
    private final AppWindow window;
    private final SavedConnection connection;
    private final Book book;
    private final BookPoller poller;
    private final LostAnswers lostAnswers;
    private final List<BooleanSupplier> unsaved = new ArrayList<>();
    private final Map<String, Action> actions = new LinkedHashMap<>();
    private final AtomicBoolean justChanged = new AtomicBoolean();
    private final Map<String, Deque<Long>> changes = new HashMap<>();
    private final CounterSelection selection;
    private final ObjectProperty<@Nullable HistoryRow> row = new SimpleObjectProperty<>();
    private final ObjectProperty<List<Allocation>> numbers = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Filter> filter = new SimpleObjectProperty<>(Filter.ALL);
    private final StringProperty counterSearch = new SimpleStringProperty("");

    private final ReadOnlyLongWrapper writes = new ReadOnlyLongWrapper();
    private final ReadOnlyLongWrapper answers = new ReadOnlyLongWrapper();

    public BookSession(AppWindow window, SavedConnection connection, Book book, DatabaseSnapshot first) {
        this.window = window;
        this.connection = connection;
        this.book = book;
        this.poller = new BookPoller(window, book, first, this::answered);
        this.lostAnswers = new LostAnswers(this);
        this.selection = new CounterSelection(poller.counters, window.preferences(), connection);
    }

    public AppWindow window() {
        return window;
    }

    public Book book() {
        return book;
    }

    public SavedConnection connection() {
        return connection;
    }

    public Workstation workstation() {
        return window.workstation();
    }

    public Background background() {
        return window.background();
    }

    public Choosers choosers() {
        return window.choosers();
    }

    public Database database() {
        return poller.database.get();
    }

    public ReadOnlyObjectProperty<Database> databaseProperty() {
        return poller.database.getReadOnlyProperty();
    }

    /** Why the database does not answer, or null while it does. */
    public ReadOnlyObjectProperty<@Nullable String> problemProperty() {
        return poller.problem.getReadOnlyProperty();
    }

    /** Changes each time that the database has answered, which it is asked to every few seconds. */
    public ReadOnlyLongProperty answersProperty() {
        return answers.getReadOnlyProperty();
    }

    public LostAnswers lostAnswers() {
        return lostAnswers;
    }

    public boolean may(Role role) {
        return database().role().includes(role);
    }

    /** Every counter, archived ones included, in name order. */
    public ObservableList<Counter> counters() {
        return poller.counters;
    }

    /** Returns the selected counter, for an action that needs one. */
    public Counter counter() {
        return Objects.requireNonNull(selection.counter.get(), "No counter is selected");
    }

    public Optional<Counter> findCounter() {
        return Optional.ofNullable(selection.counter.get());
    }

    /** The selected counter or null; it takes a new value with each write. */
    public ReadOnlyObjectProperty<@Nullable Counter> counterProperty() {
        return selection.counter.getReadOnlyProperty();
    }

    /** Selects a counter, also one that has only just been made or renamed. */
    public void select(String name) {
        if (!selection.select(name)) {
            refresh();
        }
    }

    /** Shows something else in the place of the counter, until one is selected. */
    public void showDetail(@Nullable Node node) {
        selection.showDetail(node);
    }

    public ReadOnlyObjectProperty<@Nullable Node> detailProperty() {
        return selection.detail.getReadOnlyProperty();
    }

    /** The positions of the entries by which this window has changed a counter's values, the latest first, to undo them. */
    public Deque<Long> changes(String counter) {
        return changes.computeIfAbsent(counter, name -> new ArrayDeque<>());
    }

    /** Whether a form has changed values, and no key has been pressed since. */
    public AtomicBoolean justChanged() {
        return justChanged;
    }

    public StringProperty counterSearch() {
        return counterSearch;
    }

    public ObjectProperty<Filter> historyFilter() {
        return filter;
    }

    public ObjectProperty<@Nullable HistoryRow> selectedRowProperty() {
        return row;
    }

    /** The rows that are selected in the list of numbers, while it is shown. */
    public ObjectProperty<List<Allocation>> selectedNumbers() {
        return numbers;
    }

    public Optional<HistoryRow> findSelectedRow() {
        return Optional.ofNullable(row.get());
    }

    /** Reads the database and its counters again; call it after each write. */
    public void refresh() {
        poller.refresh();
    }

    /**
     * Calls back with the selected counter, and again whenever it changes or a lost connection comes back, but only
     * while the node is on screen.
     */
    public void follow(Node node, Consumer<Counter> reload) {
        AtomicReference<List<?>> seen = new AtomicReference<>(List.of());
        ReadOnlyLongProperty reconnections = window.reconnectionsProperty();
        Ui.whileShown(
                node,
                () -> findCounter()
                        .filter(now -> {
                            List<?> state = List.of(now, reconnections.get());
                            return !state.equals(seen.getAndSet(state));
                        })
                        .ifPresent(reload),
                selection.counter,
                reconnections);
    }

    /** Returns a condition that is asked anew whenever the database, the counter or the selected row changes. */
    public BooleanBinding when(BooleanSupplier condition) {
        return Bindings.createBooleanBinding(
                condition::getAsBoolean,
                poller.database,
                poller.problem,
                poller.counters,
                selection.counter,
                row,
                numbers);
    }

    public void offer(List<Action> offered) {
        offered.forEach(action -> actions.put(action.id(), action));
    }

    public List<Action> actions() {
        return List.copyOf(actions.values());
    }

    /** Returns a new button for an action. */
    public Button button(String action) {
        return action(action).button(this);
    }

    public void run(String action) {
        action(action).run(this);
    }

    public Action action(String id) {
        return Objects.requireNonNull(actions.get(id), id);
    }

    /** Names the action that gives the selected counter more numbers. */
    public String actionToExtend() {
        return counter().settings().ranges().isEmpty() ? "edit" : "ranges";
    }

    public Form form(String title) {
        return new Form(this, title);
    }

    /** Ends a write: reads the counters again, and says what was done. */
    public void done(String notice) {
        refresh();
        notice(notice);
        writes.set(writes.get() + 1);
    }

    /** Changes each time that a write has {@linkplain #done ended} in this window. */
    public ReadOnlyLongProperty writesProperty() {
        return writes.getReadOnlyProperty();
    }

    public void notice(String text) {
        window.notice(text);
    }

    public void error(Throwable failure) {
        window.error(failure);
    }

    /** Adds a place in which something can stand that was entered and is not in the book. */
    public void watchUnsaved(BooleanSupplier place) {
        unsaved.add(place);
    }

    public boolean hasUnsaved() {
        return unsaved.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }

    /** Stops watching the book, which the caller then closes. */
    public void leave() {
        poller.stop();
    }

    private void answered() {
        selection.update();
        lostAnswers.reviewIfDue();
        answers.set(answers.get() + 1);
    }

    /** Gives a table of numbers or entries its context menu and Ctrl+C, and a selected row once the keyboard reaches it. */
    public void offerOn(TableView<?> table, List<String> actions) {
        table.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (KeyCombination.valueOf("Shortcut+C").match(key)) {
                run("copy");
            }
        });
        table.focusedProperty().addListener((focused, before, now) -> {
            if (now && table.isFocusVisible() && table.getSelectionModel().isEmpty()) {
                table.getSelectionModel().selectFirst();
            }
        });
        ContextMenu menu = new ContextMenu();
        table.setOnContextMenuRequested(request -> {
            menu.getItems()
                    .setAll(actions.stream()
                            .map(this::action)
                            .filter(action -> action.isAllowed(this))
                            .map(action -> action.menuItem(this))
                            .toList());
            menu.show(table.getScene().getWindow(), request.getScreenX(), request.getScreenY());
        });
    }
}
