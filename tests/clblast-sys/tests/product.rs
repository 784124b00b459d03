//! CLBlast computes on handles that `opencl-ffi` made, with no cast between them.

use clblast_sys::*;
use opencl_ffi::cl_float2;
use std::ptr::null_mut;
use std::sync::Mutex;
use support::driver::Rig;

/// CLBlast can crash if two threads make their first calls at once.
static TURN: Mutex<()> = Mutex::new(());

#[test]
fn the_bindings_declare_no_opencl_name() {
    let bindings = include_str!(concat!(env!("OUT_DIR"), "/bindings.rs"));
    assert!(bindings.contains("cl_command_queue"));
    let declared = bindings
        .split("pub ")
        .skip(1)
        .filter_map(|item| item.split_whitespace().nth(1));
    for name in declared {
        assert!(
            name.trim_start_matches("self::").starts_with("CLBlast"),
            "{name}"
        );
    }
}

#[test]
fn a_matrix_product_is_right() {
    let _turn = TURN.lock();
    let mut rig = Rig::first();
    let a = rig.buffer(&[1.0_f32, 2.0, 3.0, 4.0, 5.0, 6.0]);
    let b = rig.buffer(&[7.0_f32, 8.0, 9.0, 10.0, 11.0, 12.0]);
    let c = rig.buffer(&[0.0_f32; 4]);
    let (rows, plain) = (
        CLBlastLayout__CLBlastLayoutRowMajor,
        CLBlastTranspose__CLBlastTransposeNo,
    );
    // SAFETY: the buffers hold a 2 by 3, a 3 by 2 and a 2 by 2 matrix.
    let status = unsafe {
        CLBlastSgemm(
            rows,
            plain,
            plain,
            2,
            2,
            3,
            1.0,
            a,
            0,
            3,
            b,
            0,
            2,
            0.0,
            c,
            0,
            2,
            &mut rig.queue,
            null_mut(),
        )
    };
    assert_eq!(status, CLBlastStatusCode__CLBlastSuccess);
    assert_eq!(rig.read::<f32>(c, 4), [58.0, 64.0, 139.0, 154.0]);
}

#[test]
fn a_complex_factor_passes_by_value() {
    let _turn = TURN.lock();
    let mut rig = Rig::first();
    let x = rig.buffer(&[cl_float2::from([1.0, 2.0])]);
    // SAFETY: the buffer holds one complex number.
    let status = unsafe { CLBlastCscal(1, [3.0, 4.0].into(), x, 0, 1, &mut rig.queue, null_mut()) };
    assert_eq!(status, CLBlastStatusCode__CLBlastSuccess);
    assert_eq!(rig.read::<cl_float2>(x, 1), [[-5.0, 10.0].into()]);
}
