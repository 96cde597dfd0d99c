//! Messages as typed values, so that a caller can tell them apart and translate them without reading English.

use alloc::string::{String, ToString};
use alloc::{sync::Arc, vec::Vec};
use core::any::Any;
use core::fmt::{Debug, Display, Formatter};
use core::panic::RefUnwindSafe;
use sanzi_kernel::Side;

/// Displays as English. [`messages!`](crate::messages) implements it.
pub trait Message: Any + Debug + Display + Send + Sync + RefUnwindSafe {
    /// Its enum and its variant, as in `Place.OnLine`.
    fn key(&self) -> &'static str;
    fn fields(&self) -> Vec<(&'static str, Field<'_>)>;
}

/// What fills a slot of a message.
pub enum Field<'a> {
    Text(String),
    Message(&'a dyn Message),
}

pub trait AsField {
    fn as_field(&self) -> Field<'_>;
}

macro_rules! text_fields {
    ($($kind:ty),*) => { $(impl AsField for $kind {
        fn as_field(&self) -> Field<'_> {
            Field::Text(self.to_string())
        }
    })* };
}
text_fields!(String, &str, char, u8, u32, u64, usize, Side);

/// Makes an enum of messages from each variant's fields and English, which may name the fields as `{field}`.
#[macro_export]
macro_rules! messages {
    ($(#[$about:meta])* $visibility:vis enum $name:ident {
        $($(#[$note:meta])* $variant:ident $({ $($field:ident: $kind:ty),* $(,)? })? => $english:literal),* $(,)?
    }) => {
        $(#[$about])*
        #[derive(Debug, Clone, PartialEq)]
        $visibility enum $name {
            $($(#[$note])* $variant $({ $($field: $kind),* })?),*
        }

        impl $name {
            /// Each key, and its English.
            pub const ENGLISH: &'static [(&'static str, &'static str)] = &[$((concat!(stringify!($name), ".", stringify!($variant)), $english)),*];
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                match self {
                    $($name::$variant $({ $($field),* })? => write!(f, $english)),*
                }
            }
        }

        impl $crate::Message for $name {
            fn key(&self) -> &'static str {
                match self {
                    $($name::$variant { .. } => concat!(stringify!($name), ".", stringify!($variant))),*
                }
            }

            fn fields(&self) -> $crate::Vec<(&'static str, $crate::Field<'_>)> {
                match self {
                    $($name::$variant $({ $($field),* })? => {
                        $crate::vec![$($((stringify!($field), $crate::AsField::as_field($field))),*)?]
                    })*
                }
            }
        }

        impl $crate::AsField for $name {
            fn as_field(&self) -> $crate::Field<'_> {
                $crate::Field::Message(self)
            }
        }
    };
}

messages! {
    /// Where something went wrong.
    pub enum Place {
        OnLine { number: usize, cause: Reason } => "line {number}: {cause}",
        InFile { file: String, cause: Reason } => "{file}: {cause}",
    }
}

/// Any message. It derefs to its English, which quotes its input as it is: escape that before display.
#[derive(Debug, Clone)]
pub struct Reason {
    message: Arc<dyn Message>,
    english: String,
}

impl Reason {
    pub fn message(&self) -> &dyn Message {
        &*self.message
    }

    /// The outermost message of this type: the reason itself, or one in its fields.
    pub fn find<M: Message>(&self) -> Option<&M> {
        fn within<M: Message>(message: &dyn Message) -> Option<&M> {
            let nested = |(_, field)| if let Field::Message(inner) = field { within(inner) } else { None };
            (message as &dyn Any).downcast_ref().or_else(|| message.fields().into_iter().find_map(nested))
        }
        within(self.message())
    }
}

impl<M: Message> From<M> for Reason {
    fn from(message: M) -> Reason {
        Reason { english: message.to_string(), message: Arc::new(message) }
    }
}

impl AsField for Reason {
    fn as_field(&self) -> Field<'_> {
        Field::Message(self.message())
    }
}

impl core::ops::Deref for Reason {
    type Target = str;

    fn deref(&self) -> &str {
        &self.english
    }
}

impl PartialEq for Reason {
    fn eq(&self, other: &Reason) -> bool {
        self.english == other.english
    }
}

impl Eq for Reason {}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> core::fmt::Result {
        f.write_str(&self.english)
    }
}
