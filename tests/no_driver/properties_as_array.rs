//! Judges `properties!` by the array that one would write by hand.

// A program that forbids these compiles with the array, so it must compile with the macro.
#![forbid(unreachable_code, unused_mut, unused_variables, unused_assignments)]

use crate::events::{Event, record, take_events};
use opencl_ffi::*;
use std::cell::RefCell;
use std::pin::pin;
use std::sync::Mutex;
use std::task::{Context, Poll, Waker};
use std::{slice, thread};

/// Records when it is made and dropped. It is not `Copy`.
struct Tracked(u8);

fn tracked(number: u8) -> Tracked {
    record(Event::Made(number));
    Tracked(number)
}

impl Tracked {
    fn as_ptr(&self) -> *const u8 {
        std::ptr::without_provenance(self.0.into())
    }

    fn into_number(self) -> u8 {
        self.0
    }
}

impl Drop for Tracked {
    fn drop(&mut self) {
        record(Event::Dropped(self.0));
    }
}

/// Reads a list as a driver does, and returns its address.
fn driver(list: *const cl_properties, length: usize) -> usize {
    // SAFETY: each caller passes a list of this length, which lives for the call.
    let entries = unsafe { slice::from_raw_parts(list, length) };
    record(Event::DriverRead(entries.to_vec()));
    list.addr()
}

#[derive(Debug, PartialEq)]
struct Behaviour {
    events: Vec<Event>,
    is_static: bool,
}

/// `program` returns the address of its list, or `None` if it left before it had one.
fn behaviour(program: fn() -> Option<usize>) -> Behaviour {
    let address = program();
    // Only a list that is not on the stack has the same address in two threads.
    let is_static = address.is_some() && address == thread::spawn(program).join().unwrap();
    Behaviour {
        events: take_events(),
        is_static,
    }
}

/// How a list behaves as a call's argument, and in a `let`, which keeps some temporaries for longer.
macro_rules! behaviours {
    ({ $($setup:tt)* } $length:literal, $list:expr) => {[
        behaviour(|| {
            $($setup)*
            let address = driver($list.as_ptr(), $length);
            record(Event::NextStatement);
            Some(address)
        }),
        behaviour(|| {
            $($setup)*
            let list: [cl_properties; $length] = $list;
            record(Event::NextStatement);
            Some(driver(list.as_ptr(), $length))
        }),
    ]};
}

/// Compares the macro with the array for each expression, as a key and as a value. Before an expression stand the
/// statements that it needs. It is passed on as tokens, so the macro sees what a user would write.
macro_rules! assert_agree {
    ($($setup:tt [$($expression:tt)*])*) => {$(
        let text = stringify!($($expression)*);
        assert_eq!(
            behaviours!($setup 3, properties![$($expression)* => 7]),
            behaviours!($setup 3, [($($expression)*) as _, 7, 0]),
            "the key {text}"
        );
        assert_eq!(
            behaviours!($setup 3, properties![7 => $($expression)*]),
            behaviours!($setup 3, [7, ($($expression)*) as _, 0]),
            "the value {text}"
        );
    )*};
}

const KEYS: [cl_properties; 2] = [CL_QUEUE_PRIORITY_KHR, CL_QUEUE_THROTTLE_KHR];
const PAIR: (u8, i16) = (1, -2);

const fn twice(number: u8) -> u8 {
    2 * number
}

macro_rules! queue_size {
    () => {
        CL_QUEUE_SIZE
    };
}

#[test]
fn the_judge_sees_drops_and_static_lists() {
    use Event::*;
    let [constant, _] = behaviours!({} 3, [7, 8, 0]);
    let [argument, variable] = behaviours!({} 3, [7, tracked(8).as_ptr() as _, 0]);
    assert!(constant.is_static && !argument.is_static && !variable.is_static);
    let read = || DriverRead(vec![7, 8, 0]);
    assert_eq!(
        argument.events,
        [Made(8), read(), Dropped(8), NextStatement]
    );
    assert_eq!(
        variable.events,
        [Made(8), Dropped(8), NextStatement, read()]
    );
}

#[test]
fn constants_agree() {
    assert_agree! {
        {} [0x4FF0]
        {} [-1]
        {} [1 << (40_u64 % 31)]
        {} [0x1_0000_0000_u64]
        {} [true]
        {} [b'a']
        {} ['é']
        {} [CL_QUEUE_SIZE]
        {} [opencl_ffi::CL_QUEUE_SIZE]
        {} [::opencl_ffi::CL_QUEUE_SIZE]
        {} [(CL_QUEUE_SIZE)]
        {} [CL_QUEUE_SIZE - 1]
        {} [CL_QUEUE_SIZE as u16]
        {} [CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE]
        {} [!CL_QUEUE_ON_DEVICE]
        {} [CL_QUEUE_SIZE > 1]
        {} [KEYS[0]]
        {} [PAIR.1]
        {} [<u8>::MAX]
        {} [FilterMode::Linear]
        {} [FilterMode::Linear.as_raw()]
        {} [twice(3)]
        {} [size_of::<u32>()]
        {} [4.5_f32.to_bits()]
        {} [4.5 as u8]
        {} [const { twice(3) }]
        {} [{ CL_QUEUE_SIZE }]
        {} [queue_size!()]
    }
}

#[test]
fn control_flow_agrees() {
    assert_agree! {
        { let on = true; } [if on { CL_QUEUE_PROFILING_ENABLE } else { 0 }]
        { let size = Some(3); } [match size { Some(size) => size + 1, None => 0 }]
        { let size = Some(3); } [if let Some(size) = size { size * 2 } else { 1 }]
        {} [{ let mut sum = 1; sum += 2; sum }]
        { let late; } [{ late = 3; late }]
        { let on = true; } ['done: { if on { break 'done 1; } 2 }]
        { let mut count = 0; } [loop { count += 1; if count == 3 { break count; } }]
        { let size = Some(3_u8); } [size?]
        { let size = None::<u8>; } [tracked(1).0 + size?]
        { let size = None::<u8>; } [match size { Some(size) => size, None => return Some(0) }]
        {} [[1_u8, 2].iter().map(|number| number + 1).sum::<u8>()]
    }
}

#[test]
fn places_and_moves_agree() {
    enum NotCopy {
        Key = 9,
    }
    #[repr(C, packed)]
    struct Packed(u8, u32);
    assert_agree! {
        { let size = 1024; } [size]
        { let size = &1024_usize; } [*size]
        { let handle = 64 as cl_device_id; } [handle]
        { let packed = Packed(1, 2); } [packed.1]
        { let key = NotCopy::Key; } [key]
        { let owned = tracked(1); } [owned.0]
        { let owned = tracked(1); } [owned.into_number()]
        { let owned = Some(tracked(1)); } [owned.map_or(0, Tracked::into_number)]
        { let mut numbers = 1_u8..; } [numbers.next()?]
    }
}

#[test]
fn temporaries_agree() {
    assert_agree! {
        {} [tracked(1).as_ptr()]
        {} [tracked(1).0 + tracked(2).0]
        {} [tracked(1).into_number()]
        {} [Some(tracked(1))?.as_ptr()]
        {} [{ tracked(1).as_ptr() }]
        {} [match tracked(1).0 { 0 => tracked(2).0, _ => tracked(3).0 }]
        { let shared = Mutex::new(tracked(1)); } [shared.lock().ok()?.as_ptr()]
        { let shared = RefCell::new(1_u8); } [*shared.borrow_mut()]
    }
}

/// In a `let`, a temporary that is borrowed directly lives to the end of the block.
#[test]
fn a_borrowed_temporary_agrees() {
    macro_rules! events {
        ($list:expr) => {{
            {
                let _list: [cl_properties; 3] = $list;
                record(Event::NextStatement);
            }
            take_events()
        }};
    }
    assert_eq!(
        events!(properties![&tracked(1) as *const Tracked => &tracked(2) as *const Tracked]),
        events!([
            &tracked(1) as *const Tracked as _,
            &tracked(2) as *const Tracked as _,
            0
        ])
    );
}

#[test]
fn the_order_among_several_pairs_agrees() {
    assert_eq!(
        behaviours!({} 5, properties![
            tracked(1).0 => tracked(2).as_ptr(),
            tracked(3).into_number() => tracked(4).0,
        ]),
        behaviours!({} 5, [
            tracked(1).0 as _, tracked(2).as_ptr() as _,
            tracked(3).into_number() as _, tracked(4).0 as _,
            0,
        ])
    );
}

#[test]
fn a_list_that_another_macro_passes_on_is_static() {
    macro_rules! pair {
        ($key:expr, $value:expr) => {
            properties![$key => $value]
        };
    }
    let list: &'static [cl_properties] = &pair!(CL_QUEUE_SIZE - 1, KEYS[1]);
    assert_eq!(list, [0x1093, 0x1097, 0]);
}

#[test]
fn a_list_works_in_generic_const_and_async_functions() {
    const fn sized<T, const KEY: u32>() -> [cl_properties; 3] {
        properties![KEY => size_of::<T>()]
    }
    assert_eq!(sized::<u16, 7>(), [7, 2, 0]);

    async fn awaited(size: impl Future<Output = u8>) -> [cl_properties; 3] {
        properties![7 => size.await]
    }
    let polled = pin!(awaited(async { 2 })).poll(&mut Context::from_waker(Waker::noop()));
    assert_eq!(polled, Poll::Ready([7, 2, 0]));
}
