//! `InfoType`'s conversions and printing.

use opencl_ffi::*;

fn entry(name: &[u8], version: cl_version) -> cl_name_version {
    let mut entry = cl_name_version {
        version,
        ..Default::default()
    };
    entry
        .name
        .iter_mut()
        .zip(name)
        .for_each(|(to, &from)| *to = from as _);
    entry
}

#[test]
fn each_variant_converts_borrows_and_prints() {
    macro_rules! check {
        ($($variant:ident($value:expr): $to:ident, $as:ident, $text:expr;)*) => {$(
            let (value, info) = ($value, InfoType::$variant($value));
            assert_eq!(format!("{info}"), $text);
            assert_eq!(info.$as().unwrap(), value);
            assert!(InfoType::VecKernelAllocation(vec![]).$as().is_none());
            assert_eq!(info.clone().$to(), value);
            assert_eq!(InfoType::$variant(info.clone().into()), info);
        )*};
    }
    check! {
        Int(-1): to_int, as_int, "-1";
        Uint(2): to_uint, as_uint, "2";
        Ulong(u64::MAX): to_ulong, as_ulong, "18446744073709551615";
        Size(4): to_size, as_size, "4";
        Ptr(255): to_ptr, as_ptr, "0xff";
        Float(0.5): to_float, as_float, "0.5";
        VecUchar(b"a\0".to_vec()): to_vec_uchar, as_vec_uchar, "a";
        VecInt(vec![-1]): to_vec_int, as_vec_int, "[-1]";
        VecUint(vec![1]): to_vec_uint, as_vec_uint, "[1]";
        VecUlong(vec![1, 2]): to_vec_ulong, as_vec_ulong, "[1, 2]";
        VecSize(vec![3]): to_vec_size, as_vec_size, "[3]";
        VecIntPtr(vec![16, 0]): to_vec_intptr, as_vec_intptr, "[0x10, 0x0]";
        VecNameVersion(vec![entry(b"x", 1 << 22)]): to_vec_name_version, as_vec_name_version, "[x 1.0.0]";
        VecImageFormat(Vec::new()): to_vec_image_format, as_vec_image_format, "[]";
        VecVecUchar(vec![b"SPV".to_vec(), vec![0, 255]]): to_vec_vec_uchar, as_vec_vec_uchar, "[SPV, 2 bytes]";
        PciBusInfo(cl_device_pci_bus_info_khr { pci_bus: 26, ..Default::default() }):
            to_pci_bus_info, as_pci_bus_info, "0000:1a:00.0";
    }
}

#[test]
fn text_loses_only_its_trailing_nuls() {
    let cases: [(&[u8], &str); 6] = [
        (b"", ""),
        (b"a", "a"),
        (b"a\0\0", "a"),
        (b"a\0b\0", "a\0b"),
        (b"caf\xC3\xA9\0", "caf\u{e9}"),
        (b"\xFF\0", "\u{FFFD}"),
    ];
    for (bytes, text) in cases {
        let info = InfoType::VecUchar(bytes.to_vec());
        assert_eq!(format!("{info}"), text);
        assert_eq!(info.as_text().unwrap(), text);
        assert_eq!(info.to_string(), text);
    }
    assert_eq!(InfoType::Int(1).as_text(), None);
}

#[test]
#[should_panic = "expected InfoType::Size, found InfoType::Uint"]
fn the_wrong_variant_panics_naming_both() {
    InfoType::Uint(1).to_size();
}

#[test]
#[should_panic = "expected InfoType::VecUchar, found InfoType::Int"]
fn to_string_panics_on_a_number() {
    InfoType::Int(1).to_string();
}

#[test]
fn a_name_needs_no_terminator() {
    let full = entry(&[b'x'; 64], CL_MAKE_VERSION(3, 1, 4));
    assert_eq!((full.name().len(), full.version_parts()), (64, (3, 1, 4)));
    assert_eq!(entry(b"a\0junk", 0).name(), "a");
}

#[test]
fn replies_and_errors_cross_threads() {
    fn error<T: std::error::Error + Send + Sync + 'static>() {}
    error::<ClError>();
    #[cfg(queries)]
    let _ = (error::<InfoError>(), error::<ext::ExtensionError>());
    #[cfg(feature = "dynamic")]
    error::<loader::LoadError>();
    let info = InfoType::Ptr(1);
    assert_eq!(
        std::thread::spawn(|| info).join().unwrap(),
        InfoType::Ptr(1)
    );
}
