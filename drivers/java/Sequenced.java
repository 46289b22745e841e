package judge.driver;

import java.util.AbstractList;
import java.util.List;
import java.util.NoSuchElementException;

/** Lends a list the methods that it has from Java 21 on, which LeetCode runs and many machines do not. */
public final class Sequenced<E> {
    private final List<E> list;

    private Sequenced(List<E> list) {
        this.list = list;
    }

    public static <E> Sequenced<E> of(List<E> list) {
        return new Sequenced<>(list);
    }

    /** Anything else, such as a deque, keeps its own methods. */
    public static <T> T of(T other) {
        return other;
    }

    public void addFirst(E item) {
        list.add(0, item);
    }

    public void addLast(E item) {
        list.add(item);
    }

    public E getFirst() {
        return filled().get(0);
    }

    public E getLast() {
        return filled().get(list.size() - 1);
    }

    public E removeFirst() {
        return filled().remove(0);
    }

    public E removeLast() {
        return filled().remove(list.size() - 1);
    }

    /** A view that changes with the list, and changes it. */
    public List<E> reversed() {
        return new AbstractList<E>() {
            @Override
            public int size() {
                return list.size();
            }

            @Override
            public E get(int index) {
                return list.get(size() - 1 - index);
            }

            @Override
            public E set(int index, E item) {
                return list.set(size() - 1 - index, item);
            }

            @Override
            public void add(int index, E item) {
                list.add(size() - index, item);
            }

            @Override
            public E remove(int index) {
                return list.remove(size() - 1 - index);
            }
        };
    }

    private List<E> filled() {
        if (list.isEmpty()) {
            throw new NoSuchElementException();
        }
        return list;
    }
}
